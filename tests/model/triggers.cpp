// What pieces, covers and floors do when they are hit, when they go, and in each turn.
#include "model/step.hpp"

namespace tercet::model {
namespace {

constexpr int most_effects = 1024;

Owner owner_of(Thing thing, const Blocker& row, bool went) {
  return {.row = &row, .cells = rectangle(thing.corner, row.width, row.height), .is_there = !went};
}

// The triggers of one step, or the `turn` triggers of one turn.
class Round {
 public:
  explicit Round(State& state) : state_(state) {}

  void run(const Effects& effects, Owner& owner, std::string_view trigger) {
    if (owner.was_replaced || effects_ == most_effects) return;
    for (const Effect& effect : effects) state_.count_scans(2 + (4 * effect.area.size()));
    for (const Effect& effect : effects) {
      if (effects_ == most_effects) {
        state_.cover("too many effects of triggers");
        return;
      }
      ++effects_;
      state_.cover(trigger);
      if (is_strike(effect)) {
        hold(effect, owner);
      } else {
        has_stirred |= run_change_of(state_, effect, owner);
      }
    }
  }

  // Whether they changed the board or held a strike.
  bool has_stirred = false;

 private:
  void hold(const Effect& strike, const Owner& owner) {
    if (!may_run(state_, strike)) return;
    if (state_.turn.steps >= first_calm_step) {
      state_.cover("strike too late to hold");
      return;
    }
    state_.turn.held.push_back({&strike, owner.cells, owner.row});
    has_stirred = true;
  }

  State& state_;
  int effects_ = 0;
};

}  // namespace

void run_triggers(State& state, const std::vector<Struck>& struck) {
  Round round(state);
  for (const auto& [thing, row, hits, went] : struck) {
    Owner owner = owner_of(thing, *row, went);
    for (int hit = 0; hit < hits; ++hit) round.run(row->on.hit, owner, "on hit");
    if (!went) continue;
    round.run(row->on.destroyed, owner, "on destroyed");
    if (owner.became_its_kin) {
      state.cover("became one of its family");
    } else {
      state.count_row(*row, Goal::Measure::pieces, 1);
    }
  }
}

bool run_turn_triggers(State& state) {
  const Board& board = state.board;
  Round round(state);
  std::vector<Owner> owners;
  for (const Thing thing : board.things()) {
    if (board.row_of(thing).on.turn.empty()) continue;
    if (board.lies_under_shield(thing)) {
      state.cover("no turn under a lock or cover");
    } else {
      owners.push_back(owner_of(thing, board.row_of(thing), false));
    }
  }
  for (Owner& owner : owners) round.run(owner.row->on.turn, owner, "on turn");
  return round.has_stirred;
}

}  // namespace tercet::model
