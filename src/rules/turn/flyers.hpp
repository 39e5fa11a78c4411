// Chooses the cell that a flyer hits.
#pragma once

#include <array>

#include "rules/turn/blows.hpp"
#include "rules/turn/hits.hpp"

namespace tercet::engine {

template <int Words>
struct Aims {
  // The cells that serve the goals still open, by how directly a hit on them does so.
  Bits<Words> directly;
  Bits<Words> floors;  // The same, where a hit would wear a wanted floor.
  Bits<Words> in_the_way;
  Bits<Words> jelly_on_floors;  // The same, though the cell may be empty.
  Bits<Words> gems;

  Bits<Words> obstacles;  // Locks, and whatever else blasts damage.
  Bits<Words> done;       // One more hit there would be wasted.
};

// Adds the cell that is next in the lane after each of the pieces.
template <int Words>
void add_cells_after(const Play<Words>& play, Bits<Words> pieces, Bits<Words>& cells) {
  for (const Slot slot : pieces)
    if (const Slot next = play.level.map.next[slot]; next != no_slot)
      cells |= Bits<Words>::of(next);
}

template <class AnyPlay, int Words>
void add_goal(const AnyPlay& play, Thing thing, Bits<Words> blastable, Aims<Words>& aims) {
  const auto& board = play.board;
  const Bits<Words> cells = holders(board, thing);
  const Bits<Words> seen = cells & ~covered(play);
  switch (thing.kind) {
    case Thing::Kind::jelly:
      aims.directly |= cells & ~locked(play) & ~board.layers.nonzero();
      aims.in_the_way |= cells;
      break;
    case Thing::Kind::locks: aims.directly |= cells; break;
    case Thing::Kind::blocker: aims.directly |= seen & blastable; break;
    case Thing::Kind::traveler:
      aims.directly |= seen & blastable;
      add_cells_after<Words>(play, seen, aims.in_the_way);
      break;
    case Thing::Kind::pieces:
    case Thing::Kind::fill: break;
    default: aims.gems |= seen; break;
  }
}

// Adds what objects mean to the aims.
template <int Words>
void aim_at_objects(Play<Words>& play, const Strike<Words>& strike, Aims<Words>& aims);

// The cells that a flyer may take, by class, from the first that it prefers.
template <int Words>
using Targets = std::array<Bits<Words>, 6>;

template <class AnyPlay, int Words>
TERCET_INLINE Targets<Words> find_targets(AnyPlay& play, const Strike<Words>& strike) {
  using Cells = Bits<Words>;
  const auto& board = play.board;
  const Cells blastable = board.blockers_of(play.level.traits.damaged_by_blast);
  Aims<Words> aims{};
  aims.obstacles = blastable | locked(play);
  const auto& goals = play.level.goals;
  for (std::size_t index = 0; index < goals.size() && board.status != Status::won; ++index)
    if (!is_met(play.level, board, index)) add_goal(play, goals[index].thing, blastable, aims);

  aims.done = strike.covered();
  Cells emptied;  // Only jelly or a floor that would be left there still draws a flyer.
  if (play.has(feature::each_hit)) {
    aims.done = finished_by_hits(play.general(), strike);
    emptied = cleared_by(play, strike);
  } else if (play.has(feature::rulebook)) {
    aims.done |= play.chain->aimed_at;
  }
  if (play.has(feature::objects)) aim_at_objects(play.general(), strike, aims);
  const Cells passed = immune(play) & ~locked(play) & ~emptied;
  const Cells undone = ~(aims.done | passed);
  const Cells open = undone & ~emptied;
  const Cells gems = board.gems() & ~covered(play);
  return {
      (aims.directly & undone) | (aims.floors & (play.has(feature::each_hit) ? ~passed : undone)),
      (aims.in_the_way & (aims.obstacles | gems) & open) | (aims.jelly_on_floors & undone),
      aims.gems & open,
      board.fuse.nonzero() & gems & open,
      aims.obstacles & open,
      gems & open};
}

// With `"aim": "best"`, the cells that tie for it. `cargo` is what the flyer does there, or null
// for a blast on the cell.
template <class Cpu, int Words>
Bits<Words> best_targets(const Play<Words>& play, const Targets<Words>& targets,
                         const Script* cargo);

// `no_slot` if there is none.
template <class AnyPlay, int Words>
Slot flyer_target(AnyPlay& play, const Strike<Words>& strike, const Script* cargo) {
  const Targets<Words> targets = find_targets(play, strike);
  if (play.has(feature::rulebook)) {
    const LevelDesign& design = play.level.design;
    spend_scans(play,
                effort::scans_of_flyer + static_cast<int>(play.level.goals.size()) +
                    (play.level.traits.has_elaborate ? effort::scans_of_flyer_among_pieces : 0));
    if (play.level.rules.best_aim) {
      spend_scans(play, design.width * design.height);
      const Bits<Words> ties =
          best_targets<typename AnyPlay::Cpu>(play.general(), Targets<Words>(targets), cargo);
      return ties.any() ? pick_cell(play, ties) : no_slot;
    }
  }
  for (const Bits<Words> cells : targets)
    if (cells.any()) return cells.first();
  return no_slot;
}

}  // namespace tercet::engine
