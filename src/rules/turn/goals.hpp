// Counts toward goals, and tells what remains of them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/turn/play.hpp"

namespace tercet::engine {

// The cells where a step did each thing that a goal may count. Their pieces are still there.
template <int Words>
struct Harvest {
  Bits<Words> gems{};
  Bits<Words> fired{};
  Bits<Words> jelly{};
  Bits<Words> locks{};
  Bits<Words> blockers{};
  Bits<Words> exited{};
};

constexpr Subject subject_of(Special special) {
  switch (special) {
    case Special::bomb: return {Subject::Kind::bomb};
    case Special::flyer: return {Subject::Kind::flyer};
    case Special::prism: return {Subject::Kind::prism};
    default: return {Subject::Kind::line};
  }
}

// The cells that hold the subject.
template <int Words>
Bits<Words> holders(const Position<Words>& board, Subject subject) {
  switch (subject.kind) {
    case Subject::Kind::color: return board.of_color(subject.index);
    case Subject::Kind::line: return board.lines();
    case Subject::Kind::bomb: return board.specials(Special::bomb);
    case Subject::Kind::prism: return board.prisms();
    case Subject::Kind::flyer: return board.specials(Special::flyer);
    case Subject::Kind::jelly: return board.jelly.nonzero();
    case Subject::Kind::lock: return board.locks.nonzero();
    case Subject::Kind::blocker: return board.blocker[subject.index];
    case Subject::Kind::fuse: return board.fuse.nonzero();
    case Subject::Kind::score: break;
  }
  return {};
}

template <int Words>
bool leaves_by_exit(const Layout<Words>& level, Subject subject) {
  return subject.kind == Subject::Kind::blocker && (level.traits.exits >> subject.index & 1) != 0;
}

template <int Words>
Bits<Words> counted_cells(const Layout<Words>& level, const Harvest<Words>& harvest,
                          Subject subject) {
  switch (subject.kind) {
    case Subject::Kind::color: return harvest.gems;
    case Subject::Kind::jelly: return harvest.jelly;
    case Subject::Kind::lock: return harvest.locks;
    case Subject::Kind::blocker:
      return leaves_by_exit(level, subject) ? harvest.exited : harvest.blockers;
    default: return harvest.fired;
  }
}

template <class AnyPlay>
void collect(AnyPlay& play, const Harvest<AnyPlay::words>& harvest) {
  std::int64_t* collected = play.board.collected.data();
  for (const Goal& goal : play.level.design.goals)
    *collected++ += count(
        play, counted_cells(play.level, harvest, goal.subject) & holders(play.board, goal.subject));
}

template <class Cpu, int Words, int Count>
int total(const Planes<Words, Count>& planes, Bits<Words> cells) {
  int sum = 0;
  for (int k = 0; k < Count; ++k) sum += count<Cpu>(planes.plane[k] & cells) << k;
  return sum;
}

template <class Cpu, int Words>
std::int64_t goal_remaining(const Layout<Words>& level, const Position<Words>& board,
                            std::size_t index) {
  if (board.status == Status::won) return 0;
  const Goal& goal = level.design.goals[index];
  const Subject::Kind kind = goal.subject.kind;
  if (goal.count) {
    const std::int64_t done = kind == Subject::Kind::score ? board.score : board.collected[index];
    return std::max<std::int64_t>(*goal.count - done, 0);
  }
  const Bits<Words> cells = holders(board, goal.subject);
  if (kind == Subject::Kind::jelly) return total<Cpu>(board.jelly, cells);
  if (kind == Subject::Kind::lock) return total<Cpu>(board.locks, cells);
  return leaves_by_exit(level, goal.subject) ? count<Cpu>(cells) : total<Cpu>(board.layers, cells);
}

template <int Words>
bool is_met(const Layout<Words>& level, const Position<Words>& board, std::size_t index) {
  const Goal& goal = level.design.goals[index];
  if (!goal.count) return holders(board, goal.subject).none();
  return (goal.subject.kind == Subject::Kind::score ? board.score : board.collected[index]) >=
         *goal.count;
}

template <class AnyPlay>
bool goals_met(const AnyPlay& play) {
  const std::size_t goals = play.level.design.goals.size();
  for (std::size_t index = 0; index < goals; ++index)
    if (!is_met(play.level, play.board, index)) return false;
  return goals > 0;
}

}  // namespace tercet::engine
