// The chain of specials, strikes and flyers. This marks cells; damage.cpp does the damage.
#include <algorithm>
#include <deque>
#include <utility>

#include "model/step.hpp"

namespace tercet::model {
namespace {

constexpr int most_flyers = 1024;
constexpr int most_changes = 1024;

class Chain {
 public:
  Chain(State& state, Hits& hits, std::vector<Actor>& actors)
      : state_(state),
        design_(state.design),
        board_(state.board),
        hits_(hits),
        actors_(actors),
        untaken_colors_(count_colors(board_)) {
    const std::vector<std::int64_t> remaining = state.remaining_goals();
    for (std::size_t goal = 0; goal < remaining.size(); ++goal) {
      if (remaining[goal] > 0) unmet_.push_back(design_.goals[goal]);
    }
  }

  void start(const Trigger& trigger) {
    for (const auto& [effect, origin, row] : std::exchange(state_.turn.held, {})) {
      state_.cover(origin.size() > 1 ? "held strike of something large" : "held strike");
      held_.push_back({effect, {.origin = origin, .striker = row}});
    }
    if (trigger.combined) use_up(*trigger.combined);
    if (trigger.booster) {
      static const Effects hammer{{.area = {{.kind = AreaPart::Kind::self}}}};
      const auto [cell, own] = *trigger.booster;
      queue_.push_back(
          {own ? own->does : hammer, {.origin = {cell}, .is_written = own != nullptr}});
    }
    for (const Cell cell : trigger.fired) fire(cell);
    for (const Cell cell : board_.cells) {
      if (!board_.waits_to_fire(cell)) continue;
      state_.cover("fired by the next step");
      fire(cell);
    }
    for (const Cell cell : board_.cells) {
      if (hits_.matched[cell]) set_off(cell);
    }
  }

  std::vector<Pending> finish() {
    for (const Pending& held : held_) strike(*held.effect, held.source);
    while (!queue_.empty() || !flyers_.empty()) {
      if (queue_.empty()) {
        land(take_first(flyers_));
      } else {
        run(take_first(queue_));
      }
    }
    return changes_;
  }

 private:
  template <class Item>
  static Item take_first(std::deque<Item>& items) {
    const Item first = items.front();
    items.pop_front();
    return first;
  }

  // For the actor that was added last.
  void line_up(List list) {
    list.source.actor = actors_.size() - 1;
    queue_.push_back(list);
  }

  void use_up(Pair pair) {
    hits_.spent[pair.destination] = hits_.spent[pair.other] = true;
    actors_.push_back({{pair.destination, pair.other}, {pair.destination, pair.other}});
    for (const List& list : combine(state_, pair)) line_up(list);
  }

  void fire(Cell cell) {
    if (hits_.spent[cell]) return;
    hits_.spent[cell] = true;
    const Piece special = board_.pieces[cell];
    state_.count_as_fired(special);
    actors_.push_back({{cell}, {}, traits_of(design_, special.special).fired_by.hit});
    line_up(list_of(design_, special, {cell}));
  }

  void set_off(Cell cell) {
    const Piece piece = board_.pieces[cell];
    if (!is_special(piece) || board_.is_shielded(cell) || hits_.spent[cell]) return;
    if (board_.lets_blasts_pass(cell)) {
      state_.cover(hits_.matched[cell] ? "special cleared unfired" : "special passed by");
      return;
    }
    if (piece.special == Special::prism) state_.cover("prism set off by a blast");
    if (is_own(piece.special)) state_.cover("fired by a hit");
    fire(cell);
  }

  void run(const List& list) {
    for (const Effect& effect : list.effects) {
      if (list.source.is_written) state_.count_rulebook_scans(2 + (4 * effect.area.size()));
      if (!is_strike(effect)) {
        keep_for_later(effect, list.source);
      } else if (may_run(state_, effect)) {
        strike(effect, list.source);
      }
    }
  }

  void strike(const Effect& effect, const Source& source) {
    if (effect.kind == Effect::Kind::fly) {
      for (int flyer = 0; flyer < effect.count; ++flyer) send(effect, source);
      return;
    }
    const Cells cells = strike_area(state_, effect.area, source, untaken_colors_);
    if (effect.kind == Effect::Kind::convert) convert_gems(cells, kinds_to_make(effect, source));
    cover(cells, source, effect.as_match);
  }

  void keep_for_later(const Effect& change, const Source& source) {
    if (std::ssize(changes_) < most_changes) {
      changes_.push_back({&change, source});
    } else {
      state_.cover("too many changes");
    }
  }

  void cover(const Cells& cells, const Source& source, bool as_match) {
    hits_.add_blast(board_, cells);
    if (source.actor) actors_[*source.actor].covers.insert(cells.begin(), cells.end());
    for (const Cell cell : cells) {
      set_off(cell);
      if (as_match && has_color(board_.pieces[cell]) && hits_.clears_gem(board_, cell)) {
        state_.cover("blast as a match");
        hits_.add_from_side(board_, {cell});
      }
    }
  }

  std::vector<Special> kinds_to_make(const Effect& effect, const Source& source) {
    std::string name = effect.name;
    if (name == "partner") {
      if (source.is_written) state_.cover("convert to the partner");
      const auto& partner = traits_of(design_, source.partner.special);
      name = partner.family.empty() ? partner.name : partner.family;
    }
    std::vector<Special> kinds = all_specials(design_);
    std::erase_if(kinds, [&](Special kind) {
      return !is_named(design_, kind, name) || (is_own(kind) && !source.is_written);
    });
    if (source.is_written) state_.cover(kinds.size() > 1 ? "convert to a family" : "convert");
    return kinds;
  }

  void convert_gems(const Cells& cells, const std::vector<Special>& kinds) {
    std::size_t turned = 0;
    for (const Cell cell : cells) {
      if (!board_.has_free_gem(cell) || hits_.covers(cell)) continue;
      Piece& gem = board_.pieces[cell];
      hits_.color_before_converting[cell] = gem.color;
      gem = special_piece(design_, kinds[turned++ % kinds.size()], gem.color);
      state_.count_rulebook_scans(2);
    }
  }

  void send(const Effect& fly, const Source& source) {
    if (flyers_sent_ == most_flyers) {
      state_.cover("too many flyers");
      return;
    }
    ++flyers_sent_;
    flyers_.push_back({&fly, source});
  }

  void land(const Pending& flyer) {
    const Effect::Cargo cargo = flyer.effect->cargo;
    List list{flyer.effect->does, flyer.source};
    if (cargo == Effect::Cargo::partner)
      list = list_of(design_, flyer.source.partner, flyer.source.origin);
    list.source.actor = flyer.source.actor;
    if (cargo != Effect::Cargo::blast && flyer.source.is_written)
      state_.cover(cargo == Effect::Cargo::partner ? "flyer with the partner" : "flyer's effects");

    const std::optional<Cell> target = flyer_target(state_, unmet_, hits_, list.effects);
    if (target) {
      hits_.flown_to[*target] = true;
      list.source.origin = {*target};
      list.source.striker = nullptr;
    } else {
      state_.cover("flyer without a target");
    }
    if (cargo != Effect::Cargo::blast) {
      run(list);
    } else if (target) {
      cover({*target}, list.source, false);
    }
  }

  State& state_;
  const LevelDesign& design_;
  Board& board_;
  Hits& hits_;
  std::vector<Actor>& actors_;
  ColorCounts untaken_colors_;
  std::vector<Goal> unmet_;
  std::vector<Pending> held_;
  std::deque<List> queue_;
  std::deque<Pending> flyers_;
  int flyers_sent_ = 0;
  std::vector<Pending> changes_;
};

}  // namespace

std::vector<Pending> run_chain(State& state, const Trigger& trigger, Hits& hits,
                               std::vector<Actor>& actors) {
  Chain chain(state, hits, actors);
  chain.start(trigger);
  return chain.finish();
}

bool may_run(State& state, const Effect& effect) {
  const bool is_due = state.moves_spent % effect.every == 0;
  const bool was_hit = state.turn.names_hit.contains(effect.unless);
  if (effect.every > 1) state.cover(is_due ? "every: due" : "every: not due");
  if (!effect.unless.empty()) state.cover(was_hit ? "unless: hit" : "unless: not hit");
  return is_due && !was_hit;
}

}  // namespace tercet::model
