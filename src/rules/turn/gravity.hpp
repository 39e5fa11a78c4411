// A whole fall: straight, spawn, exit and slide until all rests, then color the new gems.
#pragma once

#include "rules/turn/columns.hpp"
#include "rules/turn/dealing.hpp"
#include "rules/turn/goals.hpp"
#include "rules/turn/lane_fall.hpp"
#include "rules/turn/spawning.hpp"

namespace tercet::engine {

template <class AnyPlay>
bool refills(const AnyPlay& play) {
  return !play.has(feature::variants) || play.level.rules.refill;
}

template <class AnyPlay>
void fall_straight(AnyPlay& play) {
  if (play.has(feature::lanes)) {
    spend(play, effort::Scans::fall_along_lanes);
    const auto holes = play.level.cells & ~play.board.filled;
    if (holes.any()) fall_along_lanes<typename AnyPlay::Cpu>(play.general());
    if ((holes & play.level.map.columns).none()) return;
  }
  fall_down_columns(play);
}

template <class AnyPlay>
bool take_exits(AnyPlay& play) {
  if (!play.has(feature::loose_blockers)) return false;
  auto& board = play.board;
  const auto leaving =
      board.blockers_of(play.level.traits.exits) & play.level.map.exits & ~locked(play);
  if (leaving.none()) return false;
  const auto let_out = [&](CellsOf<AnyPlay> cells) {
    collect(play, {.exited = cells});
    board.score += play.level.points.exit * count(play, cells);
    board.erase(cells);
  };
  act_and_report(play, leaving, let_out,
                 [](Recorder& recorder, Cell cell, Piece piece) { recorder.left(cell, piece); });
  return true;
}

template <int Way, class AnyPlay>
bool slide_toward(AnyPlay& play, CellsOf<AnyPlay> targets) {
  using Cells = CellsOf<AnyPlay>;
  constexpr int right = slide_directions[Way].column, down = slide_directions[Way].row;
  const Cells sliding =
      loose(play) & play.level.map.sliders[Way] & unmasked_at<right, down>(targets);
  if (sliding.none()) return false;
  const auto carry = [sliding](Cells& plane) {
    plane = (plane & ~sliding) | moved<right, down>(plane & sliding);
  };
  for_each_loose_plane(play, carry);
  carry(play.board.filled);
  spend(play, effort::Scans::slide);
  report(play,
         [&](Follower& follower) { report_slides(follower, sliding, slide_directions[Way]); });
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

// The gems that are still to get a color.
template <class AnyPlay>
CellsOf<AnyPlay> blank_gems(const AnyPlay& play) {
  const auto& board = play.board;
  const auto pieces =
      play.has(feature::objects) ? board.filled & ~board.objects.hollow : board.filled;
  return pieces & ~board.colored & ~specials_of(play, play.level.kinds.colorless) &
         ~board.layers.nonzero();
}

template <class AnyPlay>
void fall(AnyPlay& play) {
  const auto supplied = supplied_cells(play);
  CellsOf<AnyPlay> fresh;
  bool are_as_spawned = !play.has(feature::spawners);
  while (true) {
    fall_straight(play);
    if (refills(play)) spawn(play, fresh = supplied & ~play.board.filled);
    if (!take_exits(play) && !slide(play)) break;
    are_as_spawned = false;
  }
  if (!are_as_spawned) fresh = blank_gems(play);
  if (play.counts.steps < calm_step) [[likely]] {
    pour(play, fresh);
  } else {
    pour_with_care(play.general(), fresh);
  }
  report(play, [](Recorder& recorder) { recorder.rested(); });
}

}  // namespace tercet::engine
