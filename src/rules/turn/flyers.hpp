// Chooses the cell that a flyer hits.
#pragma once

#include <array>

#include "rules/turn/hits.hpp"

namespace tercet::engine {

// The cells that serve the goals still open, by how directly a hit on them does so.
template <int Words>
struct Wanted {
  Bits<Words> directly;
  Bits<Words> in_the_way;
  Bits<Words> gems;
};

template <class AnyPlay, int Words>
void add_goal(const AnyPlay& play, Thing thing, Bits<Words> blastable, Wanted<Words>& wanted) {
  const auto& board = play.board;
  const Bits<Words> cells = holders(board, thing);
  switch (thing.kind) {
    case Thing::Kind::jelly:
      wanted.directly |= cells & ~locked(play) & ~board.layers.nonzero();
      wanted.in_the_way |= cells;
      break;
    case Thing::Kind::locks: wanted.directly |= cells; break;
    case Thing::Kind::blocker: wanted.directly |= cells & blastable; break;
    case Thing::Kind::traveler:
      wanted.directly |= cells & blastable;
      for (const Slot slot : cells)
        if (const Slot next = play.level.map.next[slot]; next != no_slot)
          wanted.in_the_way |= Bits<Words>::of(next);
      break;
    default: wanted.gems |= cells; break;
  }
}

// The cells that a flyer may take, by class, from the first that it prefers.
template <int Words>
using Targets = std::array<Bits<Words>, 6>;

template <class AnyPlay, int Words>
TERCET_INLINE Targets<Words> find_targets(AnyPlay& play, const Strike<Words>& strike) {
  using Cells = Bits<Words>;
  const auto& board = play.board;
  const Cells blastable = board.blockers_of(play.level.traits.damaged_by_blast);
  const Cells obstacles = blastable | locked(play);
  Wanted<Words> wanted;
  const auto& goals = play.level.goals;
  for (std::size_t index = 0; index < goals.size() && board.status != Status::won; ++index)
    if (!is_met(play.level, board, index)) add_goal(play, goals[index].thing, blastable, wanted);

  Cells done = strike.covered();
  Cells emptied;  // Only jelly that would be left there still draws a flyer.
  if (play.has(feature::each_hit)) {
    done = finished_by_hits(play.general(), strike);
    emptied = cleared_by(play, strike);
  } else if (play.has(feature::rulebook)) {
    done |= play.chain->aimed_at;
  }
  done |= immune(play) & ~locked(play) & ~emptied;
  const Cells open = ~done & ~emptied;
  return {wanted.directly & ~done, wanted.in_the_way & (obstacles | board.gems()) & open,
          wanted.gems & open,      board.fuse.nonzero() & open,
          obstacles & open,        board.gems() & open};
}

// With `"aim": "best"`. `cargo` is what the flyer does there, or null for a blast on the cell.
template <int Words>
Slot best_target(Play<Words>& play, const Targets<Words>& targets, const Script* cargo);

// `no_slot` if there is none.
template <class AnyPlay, int Words>
Slot flyer_target(AnyPlay& play, const Strike<Words>& strike, const Script* cargo) {
  const Targets<Words> targets = find_targets(play, strike);
  if (play.has(feature::rulebook)) {
    const LevelDesign& design = play.level.design;
    spend_scans(play, effort::scans_of_flyer + static_cast<int>(play.level.goals.size()));
    if (play.level.rules.best_aim) {
      spend_scans(play, design.width * design.height);
      return best_target(play.general(), Targets<Words>(targets), cargo);
    }
  }
  for (const Bits<Words> cells : targets)
    if (cells.any()) return cells.first();
  return no_slot;
}

}  // namespace tercet::engine
