// The chain of specials, strikes and flyers. This marks cells; step.cpp does the damage.
#include <algorithm>
#include <deque>

#include "model/step.hpp"

namespace tercet::model {
namespace {

constexpr int most_flyers = 1024;
constexpr int most_changes = 1024;

class Chain {
 public:
  Chain(State& state, Hits& hits)
      : state_(state),
        design_(state.design),
        board_(state.board),
        hits_(hits),
        untaken_colors_(count_colors(board_)) {
    const std::vector<std::int64_t> remaining = state.remaining_goals();
    for (std::size_t goal = 0; goal < remaining.size(); ++goal) {
      if (remaining[goal] > 0) wanted_.push_back(design_.goals[goal].subject);
    }
  }

  void start(const Trigger& trigger) {
    if (const std::optional<Pair> pair = trigger.combined) {
      hits_.spent[pair->destination] = hits_.spent[pair->other] = true;
      for (const List& list : combine(state_, *pair)) queue_.push_back(list);
    }
    if (trigger.booster) {
      static const Effects hammer{{.area = {{.kind = AreaPart::Kind::self}}}};
      const auto [cell, own] = *trigger.booster;
      queue_.push_back(
          {own ? &own->does : &hammer, {.origin = cell, .is_written = own != nullptr}});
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

  void fire(Cell cell) {
    if (hits_.spent[cell]) return;
    hits_.spent[cell] = true;
    state_.count_as_fired(board_.pieces[cell]);
    queue_.push_back(list_of(design_, board_.pieces[cell], cell));
  }

  void set_off(Cell cell) {
    const Piece piece = board_.pieces[cell];
    if (!is_special(piece) || board_.locks[cell] > 0 || hits_.spent[cell]) return;
    if (board_.lets_blasts_pass(cell)) {
      state_.cover(hits_.matched[cell] ? "special cleared unfired" : "special passed by");
      return;
    }
    if (piece.special == Special::prism) state_.cover("prism set off by a blast");
    if (is_own(piece.special)) state_.cover("fired by a hit");
    fire(cell);
  }

  void run(const List& list) {
    const Source& source = list.source;
    for (const Effect& effect : *list.effects) {
      using enum Effect::Kind;
      if (source.is_written) state_.count_rulebook_scans(2 + (4 * effect.area.size()));
      if (effect.kind != blast && effect.kind != fly && effect.kind != convert) {
        keep_for_later(effect, source);
      } else if (!may_run(state_, effect)) {
        continue;
      } else if (effect.kind == fly) {
        for (int flyer = 0; flyer < effect.count; ++flyer) send(effect, source);
      } else {
        const Cells cells = strike_area(state_, effect.area, source, untaken_colors_);
        if (effect.kind == convert) convert_gems(cells, kinds_to_make(effect, source));
        cover(cells, effect.as_match);
      }
    }
  }

  void keep_for_later(const Effect& change, const Source& source) {
    if (std::ssize(changes_) < most_changes) {
      changes_.push_back({&change, source});
    } else {
      state_.cover("too many changes");
    }
  }

  void cover(const Cells& cells, bool as_match) {
    for (const Cell cell : cells) {
      ++hits_.blasts[cell];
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
    List list{&flyer.effect->does, flyer.source};
    if (cargo == Effect::Cargo::partner)
      list = list_of(design_, flyer.source.partner, flyer.source.origin);
    if (cargo != Effect::Cargo::blast && flyer.source.is_written)
      state_.cover(cargo == Effect::Cargo::partner ? "flyer with the partner" : "flyer's effects");

    const std::optional<Cell> target = flyer_target(state_, wanted_, hits_, *list.effects);
    if (target) {
      hits_.flown_to[*target] = true;
      list.source.origin = *target;
    } else {
      state_.cover("flyer without a target");
    }
    if (cargo != Effect::Cargo::blast) {
      run(list);
    } else if (target) {
      cover({*target}, false);
    }
  }

  State& state_;
  const LevelDesign& design_;
  Board& board_;
  Hits& hits_;
  ColorCounts untaken_colors_;
  std::vector<Subject> wanted_;
  std::deque<List> queue_;
  std::deque<Pending> flyers_;
  int flyers_sent_ = 0;
  std::vector<Pending> changes_;
};

}  // namespace

std::vector<Pending> run_chain(State& state, const Trigger& trigger, Hits& hits) {
  Chain chain(state, hits);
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
