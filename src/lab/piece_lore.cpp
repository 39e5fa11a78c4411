#include "lab/piece_lore.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace tercet::lab {
namespace {

using engine::each_bit;
using engine::Effect;
using engine::Offer;
using engine::PieceRow;
using engine::row_bit;
using engine::Rows;
using engine::Script;
using engine::Tables;
using engine::Thing;

bool has(Rows rows, int row) { return (rows & row_bit(row)) != 0; }

// Capped, since things may bring each other by the hundred.
void add(Prospect& sum, Prospect part, Merit times, Merit divisor = 1) {
  sum.yield = std::min<Merit>(sum.yield + (part.yield * times / divisor), 1'000'000'000);
  sum.work = std::min<Merit>(sum.work + (part.work * times / divisor), 50'000);
}

Rows brought_by(const Effect& effect) {
  Rows rows = 0;
  for (const Offer& offer : effect.offers)
    if (offer.piece.kind == PieceKind::blocker) rows |= row_bit(offer.piece.blocker);
  return rows;
}

bool becomes_one_of(const Script& script, Rows rows) {
  return std::ranges::any_of(script.effects, [&](const Effect& effect) {
    return effect.kind == Effect::Kind::become && (brought_by(effect) & rows) != 0;
  });
}

// What the script adds to the goal's counter by itself.
int counted_by(const Script& script, Thing goal) {
  int most = 0;
  for (const Effect& effect : script.effects)
    if (effect.kind == Effect::Kind::count && goal.kind == Thing::Kind::counter &&
        std::cmp_equal(effect.counter, goal.which))
      most = std::max(most, effect.count);
  return most;
}

// Follows what hits on a thing bring, and what those things bring, but never round a circle.
class Lineage {
 public:
  // `own` is what each row promises without its triggers.
  Lineage(const Tables& level, const std::vector<int>& area_sizes, std::vector<Promise> own,
          Thing goal = {})
      : level_(level), area_sizes_(area_sizes), own_(std::move(own)), goal_(goal) {}

  Promise of(int row) {
    known_.assign(own_.size(), std::nullopt);
    return follow(row);
  }

 private:
  Promise follow(int index) {
    if (const std::optional<Promise>& known = known_[index]) return *known;
    known_[index].emplace();
    const PieceRow& row = level_.rows[index];
    const engine::Triggers& triggers = level_.specials.triggers[index];
    Promise promise = own_[index];
    promise.takes_one_hit = becomes_one_of(triggers.hit, ~Rows{0});
    add(promise.per_layer, of(triggers.hit, row), 1);
    if (!row.endless) add(promise.at_end, of(triggers.destroyed, row), 1);
    if (promise.with_layers(1).yield == 0) promise = {};
    known_[index] = promise;
    return promise;
  }

  Prospect of(const Script& script, const PieceRow& origin) {
    Prospect sum;
    for (const Effect& effect : script.effects) add(sum, of(effect, origin), 1, effect.every);
    return sum;
  }

  Prospect of(const Effect& effect, const PieceRow& origin) {
    Prospect sum;
    if (effect.kind == Effect::Kind::count && goal_.kind == Thing::Kind::counter &&
        std::cmp_equal(effect.counter, goal_.which))
      add(sum, {.yield = Prospect::one}, effect.count);
    if (effect.kind == Effect::Kind::fly && effect.cargo == Effect::Cargo::effects)
      add(sum, of(level_.specials.cargoes[effect.does], PieceRow{}), effect.count);
    Merit weights = 0;
    for (const Offer& offer : effect.offers) weights += offer.weight;
    for (const Offer& offer : effect.offers)
      add(sum, of(offer), Merit{offer.weight} * copies(effect, offer, origin),
          std::max<Merit>(weights, 1));
    return sum;
  }

  Prospect of(const Offer& offer) {
    if (offer.piece.kind == PieceKind::blocker)
      return follow(offer.piece.blocker).with_layers(offer.piece.layers);
    const bool counts = (offer.layer == Offer::Layer::jelly && goal_.kind == Thing::Kind::jelly) ||
                        (offer.layer == Offer::Layer::lock && goal_.kind == Thing::Kind::locks);
    return {.yield = counts ? Prospect::one : 0};
  }

  int copies(const Effect& effect, const Offer& offer, const PieceRow& origin) const {
    if (effect.kind == Effect::Kind::become)
      return offer.is_large ? 1 : origin.width * origin.height;
    const int cells = area_sizes_[effect.area] + (origin.width * origin.height) - 1;
    return effect.pick > 0 ? std::min(effect.pick, cells) : cells;
  }

  const Tables& level_;
  const std::vector<int>& area_sizes_;
  std::vector<Promise> own_;
  Thing goal_;
  std::vector<std::optional<Promise>> known_;
};

class Study {
 public:
  Study(PieceLore& lore, const Tables& level, Rows met, int cells,
        const SpecialLore::Coverage& coverage)
      : lore_(lore), level_(level), met_(met), payoffs_(appraise_triggers(level, cells, coverage)) {
    constexpr int few = 4;  // A guess for the parts of an area that have no fixed shape.
    for (const engine::Area& area : level.specials.areas) {
      const int unshaped = int{area.beside} + static_cast<int>(area.things.size()) +
                           (3 * static_cast<int>(area.colors.size()));
      const int shaped = coverage(static_cast<int>(area_sizes_.size())) / cells;
      area_sizes_.push_back(std::clamp(shaped + (few * unshaped), 1, cells));
    }
    for (int row = 0; row < std::ssize(level.rows); ++row)
      lore.rows.push_back({.effort = effort_of(row)});
    for (std::size_t goal = 0; goal < level.goals.size(); ++goal) add_goal(goal);
    find_latent();
    find_relief();
  }

 private:
  bool is_only_drained(int row) const {
    return level_.rows[row].drain &&
           !has(level_.traits.damaged_by_matches | level_.traits.damaged_by_blast, row);
  }

  Merit effort_of(int row) const {
    const std::optional<Thing>& drain = level_.rows[row].drain;
    if (!drain || !is_only_drained(row)) return merit::goal_layer;
    if (drain->kind == Thing::Kind::color) return merit::goal_gem;
    return drain->kind == Thing::Kind::specials ? merit::goal_special : merit::goal_layer;
  }

  Promise own_promise(int index, std::size_t goal) const {
    const Thing thing = level_.goals[goal].thing;
    const PieceRow& row = level_.rows[index];
    const engine::Triggers& triggers = level_.specials.triggers[index];
    const bool is_named = has(rows_of(thing), index);
    if (is_named && (thing.kind == Thing::Kind::fill || has(level_.traits.exits, index)))
      return {.at_end = {.yield = Prospect::one}};
    if ((row.layer_goals >> goal & 1) != 0) return {.per_layer = {.yield = Prospect::one}};
    if (counted_by(triggers.hit, thing) > 0) return {};
    const bool is_last = is_named && !becomes_one_of(triggers.destroyed, row.family);
    return {.per_layer = {.work = lore_.rows[index].effort},
            .at_end = {.yield = is_last ? Prospect::one : 0}};
  }

  void add_goal(std::size_t place) {
    const engine::GoalRule& rule = level_.goals[place];
    PieceLore::Goal& goal = lore_.goals.emplace_back();
    const bool fills = rule.thing.kind == Thing::Kind::fill;
    goal.named = rows_of(rule.thing);

    std::vector<Promise> own;
    own.reserve(level_.rows.size());
    for (int row = 0; row < std::ssize(level_.rows); ++row) own.push_back(own_promise(row, place));
    Lineage lineage(level_, area_sizes_, own, rule.thing);
    goal.promises.resize(own.size());
    for (const int row : each_bit(met_ & (goal.named | rule.sources))) {
      goal.promises[row] = lineage.of(row);
      const Prospect fresh = goal.promises[row].with_layers(level_.design.pieces[row].layers);
      // For a goal of "all", more of the thing is no help.
      const bool helps = has(goal.named, row) ? !fills : rule.count || fills;
      if (fresh.yield == 0 || !helps) continue;
      goal.serving |= row_bit(row);
      if (own[row].per_layer.work > 0) goal.uncounted |= row_bit(row);
      if (fresh.work * goal.dearest.yield >= goal.dearest.work * fresh.yield) goal.dearest = fresh;
    }
    if (rule.count) find_spared(goal, place);
    find_means(goal);
    goal.unit = unit_of(goal, rule);
  }

  void find_spared(PieceLore::Goal& goal, std::size_t index) const {
    const Thing thing = level_.goals[index].thing;
    // `Judgment` itself tends a simple blocker that a goal names.
    const Rows named = thing.kind == Thing::Kind::pieces ? goal.named : 0;
    goal.crop = (named | (goal.serving & ~goal.named)) & level_.traits.spreads;
    if (level_.design.goals[index].measure == Goal::Measure::usual)
      goal.spared = goal.named & level_.traits.exits;
    for (const int row : each_bit(met_ & ~goal.serving)) {
      const Script& turn = level_.specials.triggers[row].turn;
      const auto supplies = [&](const Effect& effect) {
        return (brought_by(effect) & goal.serving) != 0;
      };
      if (!level_.rows[row].endless &&
          (counted_by(turn, thing) > 0 || std::ranges::any_of(turn.effects, supplies)))
        goal.spared |= row_bit(row);
    }
  }

  // What it takes to get at the things that serve the goal.
  void find_means(PieceLore::Goal& goal) const {
    const engine::Traits& traits = level_.traits;
    for (const int row : each_bit(goal.serving & ~traits.exits)) {
      if (const std::optional<Thing>& drain = level_.rows[row].drain) {
        if (drain->kind == Thing::Kind::specials) goal.specials |= drain->which;
        goal.serving |= rows_of(*drain);
      } else if (has(traits.damaged_by_blast & ~traits.damaged_by_matches & ~traits.of(Tier::floor),
                     row)) {
        goal.specials |= level_.kinds.made & ~engine::plain_gem;
      }
    }
  }

  Merit unit_of(const PieceLore::Goal& goal, const engine::GoalRule& rule) const {
    if (rule.thing.kind == Thing::Kind::counter) {
      int most = 0;
      for (const int row : each_bit(goal.serving)) {
        const engine::Triggers& triggers = level_.specials.triggers[row];
        most = std::max({most, counted_by(triggers.hit, rule.thing),
                         counted_by(triggers.destroyed, rule.thing)});
      }
      return most == 0 ? 0 : std::max<Merit>(merit::goal_layer * merit::weight_scale / most, 1);
    }
    if (rule.thing.kind != Thing::Kind::pieces) return 0;
    if ((goal.named & ~level_.traits.exits) == 0) return merit::goal_exit * merit::weight_scale;
    Merit effort = 0;
    for (const int row : each_bit(goal.named)) effort = std::max(effort, lore_.rows[row].effort);
    return effort * merit::weight_scale;
  }

  void find_latent() {
    Rows doomed = 0;
    for (const PieceLore::Goal& goal : lore_.goals) doomed |= goal.serving;
    for (std::size_t index = 0; index < level_.goals.size(); ++index) {
      const engine::GoalRule& rule = level_.goals[index];
      if (!rule.count && rule.thing.kind != Thing::Kind::fill)
        lore_.goals[index].latent = rule.sources & doomed;
    }
  }

  // Whether hits on it can lead to another of its kind.
  bool comes_back(int index) const {
    Rows reached = 0;
    for (Rows next = row_bit(index); next != 0;) {
      Rows brought = 0;
      for (const int row : each_bit(next)) {
        const engine::Triggers& triggers = level_.specials.triggers[row];
        for (const Script* script : {&triggers.hit, &triggers.destroyed})
          for (const Effect& effect : script->effects) brought |= brought_by(effect);
      }
      next = brought & ~reached;
      reached |= brought;
    }
    return has(reached, index);
  }

  // Returns whether the row keeps putting things in the way.
  bool note_growth(int row) {
    const auto is_nuisance = [](const Offer& offer) {
      return offer.piece.kind != PieceKind::gem || offer.piece.fuse > 0;
    };
    bool grows = false;
    for (const Effect& effect : level_.specials.triggers[row].turn.effects) {
      if (std::ranges::none_of(effect.offers, is_nuisance)) continue;
      lore_.calming |= rows_of(effect.unless);
      grows |= effect.kind == Effect::Kind::place;
    }
    return grows;
  }

  Merit relief_of(int index, bool grows) const {
    const PieceRow& row = level_.rows[index];
    const TriggerPayoff& payoff = payoffs_[index];
    if (!row.is_object) return merit::obstacle;
    // A strike lands where the thing happens to be, so half of it is lost.
    if (row.endless) return payoff.of_hit / 2;
    const Merit room = row.tier == Tier::floor ? 0 : merit::obstacle;
    const Merit nuisance = room + (grows ? merit::spreader : 0);
    return (nuisance * lore_.rows[index].effort / merit::goal_layer) +
           ((payoff.of_hit + (payoff.of_end / level_.design.pieces[index].layers)) / 2);
  }

  void find_relief() {
    Rows spared = level_.traits.exits | level_.traits.permanent;
    for (const PieceLore::Goal& goal : lore_.goals) spared |= goal.spared;
    lore_.calming = level_.traits.spreads & level_.traits.objects;
    std::vector<Promise> own(level_.rows.size());
    Rows finite = 0;
    for (const int row : each_bit(met_)) {
      const bool grows = note_growth(row);
      if (has(spared, row) && !level_.rows[row].endless) continue;
      lore_.rows[row].relief = relief_of(row, grows);
      if (level_.rows[row].endless || comes_back(row)) continue;
      own[row].per_layer.yield = lore_.rows[row].relief;
      finite |= row_bit(row);
    }
    Lineage lineage(level_, area_sizes_, own);
    for (const int row : each_bit(finite)) lore_.rows[row].in_the_way = lineage.of(row);
  }

  PieceLore& lore_;
  const Tables& level_;
  Rows met_;
  std::vector<TriggerPayoff> payoffs_;
  std::vector<int> area_sizes_;
};

}  // namespace

bool has_elaborate_pieces(const Tables& level, engine::Features features) {
  return (features & engine::feature::objects) != 0 ||
         std::ranges::any_of(level.goals, [](const engine::GoalRule& goal) {
           return goal.thing.kind == Thing::Kind::pieces || goal.thing.kind == Thing::Kind::fill;
         });
}

Prospect Promise::with_layers(int layers) const {
  Prospect sum = at_end;
  add(sum, per_layer, takes_one_hit ? 1 : layers);
  return sum;
}

PieceLore::PieceLore(const Tables& level, const engine::Cast& cast, int cells,
                     const SpecialLore::Coverage& coverage) {
  const Study study(*this, level, cast.rows | cast.objects, std::max(cells, 1), coverage);
}

}  // namespace tercet::lab
