// Counts toward goals, and tells what remains of them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/turn/play.hpp"

namespace tercet::engine {

// The cells where a step does each thing that scores or counts. Their pieces are still there.
template <int Words>
struct Harvest {
  Bits<Words> gems{};
  Bits<Words> stray{};  // Those of the gems that are in no match.
  Bits<Words> fired{};
  Bits<Words> jelly{};
  Bits<Words> locks{};
  Bits<Words> blockers{};
  Bits<Words> exited{};
};

// The cells that hold the thing.
template <int Words>
TERCET_INLINE Bits<Words> holders(const Position<Words>& board, Thing thing) {
  switch (thing.kind) {
    case Thing::Kind::color: return board.of_color(static_cast<int>(thing.which));
    case Thing::Kind::jelly: return board.jelly.nonzero();
    case Thing::Kind::blocker:
    case Thing::Kind::traveler: return board.blocker[thing.which];
    case Thing::Kind::locks: return board.locks.nonzero();
    case Thing::Kind::specials: return board.specials_of(thing.which);
    case Thing::Kind::fuse: return board.fuse.nonzero();
    case Thing::Kind::points:
    case Thing::Kind::counter: break;
  }
  return {};
}

// The cells where a harvest counts toward a goal on the thing.
template <int Words>
TERCET_INLINE Bits<Words> counted_cells(const Position<Words>& board, const Harvest<Words>& harvest,
                                        Thing thing) {
  if (thing.kind == Thing::Kind::color)
    return harvest.gems & board.of_color(static_cast<int>(thing.which));
  if (thing.kind == Thing::Kind::jelly) return harvest.jelly;
  if (thing.kind == Thing::Kind::blocker) return harvest.blockers & board.blocker[thing.which];
  if (thing.kind == Thing::Kind::traveler) return harvest.exited & board.blocker[thing.which];
  if (thing.kind == Thing::Kind::locks) return harvest.locks;
  return thing.kind == Thing::Kind::specials ? harvest.fired & board.specials_of(thing.which)
                                             : Bits<Words>{};
}

template <class AnyPlay>
void collect(AnyPlay& play, const Harvest<AnyPlay::words>& harvest) {
  if (!play.level.counts_pieces) return;
  std::int64_t* collected = play.board.collected.data();
  for (const GoalRule& goal : play.level.goals)
    *collected++ += count(play, counted_cells(play.board, harvest, goal.thing));
}

template <class Cpu, int Words, int Count>
int total(const Planes<Words, Count>& planes, Bits<Words> cells) {
  int sum = 0;
  for (int k = 0; k < Count; ++k) sum += count<Cpu>(planes.plane[k] & cells) << k;
  return sum;
}

// What a goal lacks. It goes below 0 where a count is exceeded.
template <class Cpu, int Words>
std::int64_t goal_balance(const Layout<Words>& level, const Position<Words>& board,
                          std::size_t index) {
  const auto& [thing, wanted] = level.goals[index];
  if (wanted && thing.kind == Thing::Kind::counter) return *wanted - board.counters[thing.which];
  if (wanted)
    return *wanted - (thing.kind == Thing::Kind::points ? board.score : board.collected[index]);
  const Bits<Words> cells = holders(board, thing);
  if (thing.kind == Thing::Kind::jelly) return total<Cpu>(board.jelly, cells);
  if (thing.kind == Thing::Kind::locks) return total<Cpu>(board.locks, cells);
  return thing.kind == Thing::Kind::traveler ? count<Cpu>(cells) : total<Cpu>(board.layers, cells);
}

template <class Cpu, int Words>
std::int64_t goal_remaining(const Layout<Words>& level, const Position<Words>& board,
                            std::size_t index) {
  if (board.status == Status::won) return 0;
  return std::max<std::int64_t>(goal_balance<Cpu>(level, board, index), 0);
}

template <int Words>
bool is_met(const Layout<Words>& level, const Position<Words>& board, std::size_t index) {
  const GoalRule& goal = level.goals[index];
  return goal.count ? goal_balance<Portable>(level, board, index) <= 0
                    : holders(board, goal.thing).none();
}

template <class AnyPlay>
bool goals_met(const AnyPlay& play) {
  if (play.level.goals.empty()) return false;
  const std::size_t goals = play.level.goals.size();
  for (std::size_t index = 0; index < goals; ++index)
    if (!is_met(play.level, play.board, index)) return false;
  return true;
}

}  // namespace tercet::engine
