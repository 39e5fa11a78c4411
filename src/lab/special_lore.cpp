#include "lab/special_lore.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace tercet::lab {
namespace {

using engine::Effect;
using engine::kind_bit;
using engine::Kinds;
using engine::Offer;
using engine::Thing;

using Goals = unsigned;  // One bit each.

// What a list of effects does on an ordinary board.
struct Yield {
  Merit now = 0;       // Of the cells that its strikes cover.
  Merit later = 0;     // Of the specials that its changes bring.
  Goals counted = 0;   // As it fires.
  Goals supplied = 0;  // It brings what these count.

  Merit total() const { return now + later; }
  Goals served() const { return counted | supplied; }
};

class Appraiser {
 public:
  Appraiser(const engine::Tables& level, int cells, const SpecialLore::Coverage& coverage)
      : level_(level), cells_(cells), yields_(level.specials.kinds.size()) {
    const auto dealt =
        std::ranges::count_if(level.design.colors, [](int odds) { return odds > 0; });
    for (const engine::Area& area : level.specials.areas) {
      const Merit around = merit::covered_cell * coverage(static_cast<int>(areas_.size())) / cells;
      const Merit by_color = whole_board() * std::ssize(area.colors) / std::max<Merit>(dealt, 1);
      const Merit by_name = merit::covered_by_name * std::ssize(area.things);
      areas_.push_back(std::min(around + by_color + by_name, whole_board()));
    }
    // Specials may bring each other, even in a circle. Each round follows that one step further.
    for (int round = 0; round < 3; ++round) {
      std::vector<Yield> next;
      for (const engine::SpecialKind& kind : level.specials.kinds) {
        Yield& yield = next.emplace_back(yield_of(kind.does));
        yield.counted |= goals_on(Thing::Kind::specials, next.size() - 1);
      }
      yields_ = std::move(next);
    }
  }

  const Yield& operator[](Special special) const { return yields_[static_cast<int>(special)]; }

  // Without what a partner would add.
  Yield yield_of(const engine::Script& script) const {
    Yield sum;
    for (const Effect& effect : script.effects) {
      const Yield yield = yield_of(effect);
      sum.now = std::min(sum.now + (yield.now / effect.every), whole_board());
      sum.later = std::min(sum.later + (yield.later / effect.every), whole_board());
      sum.counted |= yield.counted;
      sum.supplied |= yield.supplied;
    }
    return sum;
  }

 private:
  Merit whole_board() const { return merit::covered_cell * cells_; }

  Goals goals_on(Thing::Kind kind, std::size_t which = 0) const {
    Goals goals = 0;
    for (std::size_t index = 0; index < level_.goals.size(); ++index) {
      const Thing thing = level_.goals[index].thing;
      const auto& count = level_.goals[index].count;
      const bool is_set = kind == Thing::Kind::specials || kind >= Thing::Kind::pieces;
      const bool fits = is_set ? (thing.which >> which & 1) != 0 : thing.which == which;
      // For a goal of "all", more of the thing is no help.
      goals |= Goals{thing.kind == kind && fits && (count || kind == Thing::Kind::fill)} << index;
    }
    return goals;
  }

  Yield yield_of(const Effect& effect) const {
    switch (effect.kind) {
      case Effect::Kind::blast: return {.now = areas_[effect.area]};
      case Effect::Kind::fly: return yield_of_flyers(effect);
      case Effect::Kind::convert: return yield_of_conversion(effect);
      case Effect::Kind::place:
        return yield_of(effect.offers,
                        std::min(gems_in(effect), effect.pick > 0 ? effect.pick : cells_));
      case Effect::Kind::become: return yield_of(effect.offers, 1);
      case Effect::Kind::count: return {.counted = goals_on(Thing::Kind::counter, effect.counter)};
      case Effect::Kind::move: break;
    }
    return {};
  }

  int gems_in(const Effect& effect) const {
    return static_cast<int>(areas_[effect.area] / merit::covered_cell);
  }

  Yield yield_of_flyers(const Effect& effect) const {
    Yield yield = effect.cargo == Effect::Cargo::effects
                      ? yield_of(level_.specials.cargoes[effect.does])
                      : Yield{.now = merit::covered_cell};
    // A flyer finds what is wanted, which matters only where some cells are better than others.
    if (level_.counts_pieces) yield.now += merit::good_aim;
    yield.now *= effect.count;
    yield.later *= effect.count;
    return yield;
  }

  Yield yield_of_conversion(const Effect& effect) const {
    Yield yield{.now = areas_[effect.area]};
    for (const Special special : effect.to) {
      // Their blasts overlap by about half.
      yield.now += gems_in(effect) * (*this)[special].total() / (2 * std::ssize(effect.to));
      yield.counted |= (*this)[special].served();
    }
    return yield;
  }

  Yield yield_of(std::span<const Offer> offers, int cells) const {
    Yield yield;
    Merit weights = 0;
    for (const Offer& offer : offers) {
      weights += offer.weight;
      yield.later += (*this)[offer.piece.special].total() * offer.weight * cells;
      yield.supplied |= goals_supplied_by(offer);
    }
    yield.later /= std::max<Merit>(weights, 1);
    return yield;
  }

  Goals goals_supplied_by(const Offer& offer) const {
    if (offer.layer == Offer::Layer::jelly) return goals_on(Thing::Kind::jelly);
    if (offer.layer == Offer::Layer::lock) return goals_on(Thing::Kind::locks);
    if (offer.piece.kind != PieceKind::blocker) return (*this)[offer.piece.special].served();
    Goals goals = 0;
    for (const Thing::Kind kind :
         {Thing::Kind::blocker, Thing::Kind::traveler, Thing::Kind::pieces, Thing::Kind::fill})
      goals |= goals_on(kind, offer.piece.blocker);
    return goals;
  }

  const engine::Tables& level_;
  int cells_;
  std::vector<Merit> areas_;
  std::vector<Yield> yields_;  // By `Special`.
};

// The most that one of the level's specials adds to the counter at once.
int largest_count(const engine::SpecialTable& table, const engine::Script& script, Thing counter) {
  int largest = 0;
  for (const Effect& effect : script.effects) {
    if (effect.kind == Effect::Kind::count && std::cmp_equal(effect.counter, counter.which))
      largest = std::max(largest, effect.count);
    if (effect.kind == Effect::Kind::fly && effect.cargo == Effect::Cargo::effects)
      largest = std::max(largest, largest_count(table, table.cargoes[effect.does], counter));
  }
  return largest;
}

// A preview names only the first of the specials that a group may make.
Kinds with_first_choices(Kinds kinds, const engine::Recipes& recipes) {
  Kinds firsts = 0;
  const auto add = [&](const engine::Recipes::Choices& choices) {
    for (const Special special : choices)
      if ((kinds & kind_bit(special)) != 0) firsts |= kind_bit(choices.front());
  };
  for (const auto& recipe : recipes.by_size) add(recipe.choices);
  for (const auto& choices : recipes.by_pattern) add(choices);
  return kinds | firsts;
}

void appraise_predefined(SpecialLore& lore, const engine::SpecialTable& table) {
  for (const engine::SpecialKind& kind : table.kinds) {
    lore.spending.push_back(merit::spent_special);
    Merit& worth = lore.holding.emplace_back();
    for (const Effect& effect : kind.does.effects) {
      const bool takes_color =
          effect.kind != Effect::Kind::fly && !table.areas[effect.area].colors.empty();
      worth += takes_color ? merit::predefined_of_color : merit::predefined_special;
    }
  }
}

void appraise_own(SpecialLore& lore, const engine::Tables& level, const Appraiser& appraiser) {
  const engine::SpecialTable& table = level.specials;
  for (std::size_t index = 0; index < table.kinds.size(); ++index) {
    const auto special = static_cast<Special>(index);
    const Yield& alone = appraiser[special];
    Merit in_pair = 0;
    Goals served_in_pair = 0;
    for (const engine::Combination& pair : table.combinations) {
      if (special == Special::none || !table[special].combines ||
          ((pair.own | pair.partner) & kind_bit(special)) == 0)
        continue;
      const Yield together = appraiser.yield_of(pair.does);
      in_pair = std::max(in_pair, together.total());
      served_in_pair |= together.served();
    }
    // A partner is seldom at hand.
    const Merit worth = alone.total() + (in_pair / 20);
    Merit cost = (worth / 2) - alone.later;
    // It is worth keeping for a partner, or worth firing for what it brings.
    if ((served_in_pair & ~alone.served()) != 0) cost += merit::goal_special / 2;
    if (alone.supplied != 0) cost -= merit::goal_special / 2;
    lore.holding.push_back(worth);
    lore.spending.push_back(cost);
    for (const int goal : engine::each_bit(alone.served() | served_in_pair))
      lore.goals[goal].served_by |= kind_bit(special);
  }
  for (std::size_t index = 0; index < level.goals.size(); ++index) {
    SpecialLore::Goal& goal = lore.goals[index];
    goal.served_by = with_first_choices(goal.served_by, table.recipes);
    if (const Thing thing = level.goals[index].thing; thing.kind == Thing::Kind::counter)
      for (const engine::SpecialKind& kind : table.kinds)
        goal.per_firing = std::max(goal.per_firing, largest_count(table, kind.does, thing));
  }
}

}  // namespace

bool has_own_play(const engine::Tables& level) {
  return level.rules.groups || !level.design.specials.empty() || !level.design.combinations.empty();
}

std::vector<TriggerPayoff> appraise_triggers(const engine::Tables& level, int cells,
                                             const SpecialLore::Coverage& coverage) {
  const Appraiser appraiser(level, cells, coverage);
  const auto payoff = [&](const engine::Script& script) {
    const Yield yield = appraiser.yield_of(script);
    bool brings_wanted = false;
    for (const int goal : engine::each_bit(yield.served()))
      brings_wanted |= level.goals[goal].thing.kind == Thing::Kind::specials;
    return yield.total() + (brings_wanted ? merit::goal_special : 0);
  };
  std::vector<TriggerPayoff> payoffs;
  payoffs.reserve(level.specials.triggers.size());
  for (const engine::Triggers& triggers : level.specials.triggers)
    payoffs.push_back({payoff(triggers.hit), payoff(triggers.destroyed)});
  return payoffs;
}

SpecialLore::SpecialLore(const engine::Tables& level, int cells, const Coverage& coverage) {
  const Kinds every = (Kinds{1} << level.specials.kinds.size()) - 1;
  never_made = every & ~level.kinds.made & ~engine::plain_gem;
  for (std::size_t index = 0; index < level.goals.size(); ++index)
    if (const Thing thing = level.goals[index].thing; thing.kind == Thing::Kind::specials)
      goals[index].served_by = thing.which;
  are_own = has_own_play(level);
  if (are_own) {
    appraise_own(*this, level, Appraiser(level, std::max(cells, 1), coverage));
  } else {
    appraise_predefined(*this, level.specials);
  }
}

}  // namespace tercet::lab
