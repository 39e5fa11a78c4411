// A whole fall: straight, spawn, exit and slide until all rests, then color the new gems.
#pragma once

#include "rules/turn/columns.hpp"
#include "rules/turn/dealing.hpp"
#include "rules/turn/goals.hpp"
#include "rules/turn/lane_fall.hpp"

namespace tercet::engine {

template <class AnyPlay>
bool refills(const AnyPlay& play) {
  return !play.has(feature::variants) || play.level.rules.refill;
}

// The cells that default spawners fill, where lanes are columns.
template <class AnyPlay>
CellsOf<AnyPlay> supplied_columns(const AnyPlay& play) {
  const auto& level = play.level;
  if (!play.has(feature::locks | feature::blockers)) return level.cells;
  return level.supplied & ~with_shadow(fixed(play) & level.supplied);
}

template <class AnyPlay>
void spawn(AnyPlay& play, CellsOf<AnyPlay> supplied) {
  using Cells = CellsOf<AnyPlay>;
  if (play.has(feature::lanes | feature::spawners)) {
    spawn_along_lanes(play.general());
    return;
  }
  if (Recorder* recorder = play.recorder())
    for (const Slot slot : supplied & ~play.board.filled)
      recorder->entered(Cells::cell_of(nearest_spawner(play.general(), slot)),
                        Cells::cell_of(slot));
  play.board.filled |= supplied;
}

template <class AnyPlay>
bool take_exits(AnyPlay& play) {
  if (!play.has(feature::loose_blockers)) return false;
  const auto leaving =
      play.board.blockers_of(play.level.traits.exits) & play.level.exits & ~locked(play);
  if (leaving.none()) return false;
  if (Recorder* recorder = play.recorder())
    for (const Cell cell : in_reading_order(leaving)) recorder->left(cell);
  collect(play, {.exited = leaving});
  play.board.score += points::exit * count(play, leaving);
  play.board.erase(leaving);
  return true;
}

template <int Way, class AnyPlay>
bool slide_toward(AnyPlay& play, CellsOf<AnyPlay> targets) {
  using Cells = CellsOf<AnyPlay>;
  constexpr int right = slide_directions[Way].column, down = slide_directions[Way].row;
  const Cells sliding = loose(play) & play.level.sliders[Way] & unmasked_at<right, down>(targets);
  if (sliding.none()) return false;
  const auto carry = [sliding](Cells& plane) {
    plane = (plane & ~sliding) | moved<right, down>(plane & sliding);
  };
  for_each_loose_plane(play, carry);
  carry(play.board.filled);
  count_board_scans(play, 4);
  if (Recorder* recorder = play.recorder())
    for (const Cell cell : in_reading_order(sliding))
      recorder->slid(cell, {cell.column + right, cell.row + down});
  return true;
}

template <class AnyPlay>
bool slide(AnyPlay& play) {
  if (!play.has(feature::locks | feature::blockers | feature::lanes | feature::spawners))
    return false;
  // With refill on, any cell that is still empty is cut off.
  auto targets = play.level.cells & ~play.board.filled;
  if (targets.none()) return false;
  if (!refills(play)) targets &= behind_fixed(play.general());
  if (slide_toward<0>(play, targets) || slide_toward<1>(play, targets)) return true;
  return play.has(feature::lanes) &&
         (slide_toward<2>(play, targets) || slide_toward<3>(play, targets));
}

template <class AnyPlay>
void color_new_gems(AnyPlay& play) {
  auto& board = play.board;
  auto blank = board.filled & ~board.colored;
  if (play.has(feature::specials)) blank &= ~board.prisms();
  if (play.has(feature::blockers)) blank &= ~board.layers.nonzero();
  if (play.counts.steps < calm_step) [[likely]] {
    pour(play, blank);
  } else {
    pour_with_care(play.general(), blank);
  }
}

template <class AnyPlay>
void fall(AnyPlay& play) {
  const auto supplied = supplied_columns(play);
  do {
    if (play.has(feature::lanes)) {
      fall_along_lanes(play.general());
    } else {
      fall_down_columns(play);
    }
    if (refills(play)) spawn(play, supplied);
  } while (take_exits(play) || slide(play));
  color_new_gems(play);
  if (Recorder* recorder = play.recorder()) recorder->rested();
}

}  // namespace tercet::engine
