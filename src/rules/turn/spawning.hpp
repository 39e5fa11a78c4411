// New pieces. Random gems come in bulk, and get their colors once all rests.
#pragma once

#include "rules/events/trips.hpp"
#include "rules/turn/play.hpp"

namespace tercet::engine {

// The cells that a spawner reaches once the loose pieces have fallen.
template <class AnyPlay>
CellsOf<AnyPlay> supplied_cells(AnyPlay& play) {
  const auto& map = play.level.map;
  if (!play.has(feature::locks | feature::blockers)) return map.supplied;
  const auto still = fixed(play);
  if (!play.has(feature::lanes | feature::spawners) || map.is_fed_from_top)
    return map.supplied & ~with_shadow(still & map.supplied);
  auto& supply = play.board.supply;
  if ((supply.fixed ^ still).any()) supply = {still, map.supplied_past(still)};
  return supply.reached;
}

// Asks the spawner of each of these empty cells for a piece, in fall order. Where that is a random
// gem, the cell stays empty.
template <class Cpu, int Words>
void spawn_by_script(Play<Words>& play, Bits<Words> cells);

template <class AnyPlay>
void spawn(AnyPlay& play, CellsOf<AnyPlay> cells) {
  if (play.has(feature::lanes | feature::spawners)) {
    spend(play, effort::Scans::spawn_along_lanes);
    // Here the new pieces get their ids in fall order too.
    const auto singly =
        play.follower() ? cells : cells & (play.board.queued | play.level.map.weighted);
    if (singly.any()) spawn_by_script<typename AnyPlay::Cpu>(play.general(), singly);
  } else {
    report(play,
           [&](Follower& follower) { report_column_spawns(follower, play.level.map, cells); });
  }
  play.board.filled |= cells;
}

}  // namespace tercet::engine
