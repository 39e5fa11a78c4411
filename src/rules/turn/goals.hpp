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

// Where a step hits, gathered before anything is damaged.
template <int Words>
struct Strike {
  Bits<Words> matched{};
  Bits<Words> from_side{};  // Simple blockers and locks that the matches damage.
  Bits<Words> blasted{};
  Bits<Words> spent{};  // Specials that can fire no more, and gems that are used up.
  Bits<Words> fired{};  // Those of them that count for goals.
  unsigned colors_taken = 0;

  Bits<Words> covered() const { return matched | from_side | blasted | spent; }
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
    case Thing::Kind::specials: return board.specials_of(static_cast<Kinds>(thing.which));
    case Thing::Kind::pieces:
    case Thing::Kind::fill: return board.of_rows(thing.which);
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
  if (thing.kind == Thing::Kind::specials) return harvest.fired & holders(board, thing);
  // Objects count their own damage.
  return thing.kind == Thing::Kind::pieces && harvest.exited.any()
             ? harvest.exited & board.blockers_of(thing.which)
             : Bits<Words>{};
}

template <class AnyPlay>
void collect(AnyPlay& play, const Harvest<AnyPlay::words>& harvest) {
  if (!play.level.counts_pieces) return;
  std::int64_t* collected = play.board.collected.data();
  if (play.has(feature::objects)) {
    for (const int goal : each_bit(play.level.goals_of_cells))
      collected[goal] +=
          count(play, counted_cells(play.board, harvest, play.level.goals[goal].thing));
    return;
  }
  for (const GoalRule& goal : play.level.goals)
    *collected++ += count(play, counted_cells(play.board, harvest, goal.thing));
}

template <class Cpu, int Words, int Count>
int total(const Planes<Words, Count>& planes, Bits<Words> cells) {
  int sum = 0;
  for (int k = 0; k < Count; ++k) sum += count<Cpu>(planes.plane[k] & cells) << k;
  return sum;
}

// The cells that a goal to fill the board with those floors still lacks.
template <int Words>
Bits<Words> unfilled(const Layout<Words>& level, const Position<Words>& board, Rows floors) {
  return level.cells & ~board.of_rows(floors) & ~board.blockers_of(level.traits.permanent);
}

// Of the objects of those rows. One that exits counts as one.
template <class Cpu, int Words>
TERCET_NOINLINE int total_layers(const Layout<Words>& level, const Position<Words>& board,
                                 Rows rows) {
  int sum = count<Cpu>(board.of_rows(rows & level.traits.exits));
  for (const int index : each_bit(rows & ~level.traits.exits)) {
    const PieceRow& row = level.rows[index];
    for (int k = 0; k < row.state_bits; ++k)
      sum += count<Cpu>(board.objects.states(row.tier)[k] & board.blocker[index])
             << (row.needs != 0 ? 0 : k);
  }
  return sum;
}

// What a goal lacks. It goes below 0 where a count is exceeded.
template <class Cpu, int Words>
std::int64_t goal_balance(const Layout<Words>& level, const Position<Words>& board,
                          std::size_t index) {
  const Thing thing = level.goals[index].thing;
  const auto& wanted = level.goals[index].count;
  if (wanted && thing.kind == Thing::Kind::counter) return *wanted - board.counters[thing.which];
  if (wanted)
    return *wanted - (thing.kind == Thing::Kind::points ? board.score : board.collected[index]);
  if (thing.kind == Thing::Kind::fill) return count<Cpu>(unfilled(level, board, thing.which));
  if (thing.kind == Thing::Kind::pieces) return total_layers<Cpu>(level, board, thing.which);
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
  if (goal.count) return goal_balance<Portable>(level, board, index) <= 0;
  if (goal.thing.kind == Thing::Kind::fill) return unfilled(level, board, goal.thing.which).none();
  return holders(board, goal.thing).none();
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
