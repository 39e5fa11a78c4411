// Chooses the cell that a flyer hits.
#pragma once

#include "rules/turn/damage.hpp"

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

// `no_slot` if there is none.
template <class AnyPlay, int Words>
TERCET_NOINLINE Slot flyer_target(const AnyPlay& play, const Strike<Words>& strike) {
  using Cells = Bits<Words>;
  const auto& board = play.board;
  const Cells blastable = board.blockers_of(play.level.traits.damaged_by_blast);
  const Cells obstacles = blastable | locked(play);
  Wanted<Words> wanted;
  const auto& goals = play.level.goals;
  for (std::size_t index = 0; index < goals.size() && board.status != Status::won; ++index)
    if (!is_met(play.level, board, index)) add_goal(play, goals[index].thing, blastable, wanted);

  for (const Cells choices : {wanted.directly, wanted.in_the_way & (obstacles | board.gems()),
                              wanted.gems, board.fuse.nonzero(), obstacles, board.gems()})
    if (const Cells open = choices & ~strike.covered(); open.any()) return open.first();
  return no_slot;
}

}  // namespace tercet::engine
