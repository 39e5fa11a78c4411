#include "model/state.hpp"

#include <algorithm>

namespace tercet::model {
namespace {

int left_on_cell(const Board& board, Subject subject, Cell cell) {
  const Piece piece = board.pieces[cell];
  if (subject.kind == Subject::Kind::jelly) return board.jelly[cell];
  if (subject.kind == Subject::Kind::lock) return board.locks[cell];
  if (!board.is_of_kind(piece, subject)) return 0;
  return board.leaves_by_exit(piece) ? 1 : piece.layers;
}

}  // namespace

State::State(const LevelDesign& level, std::uint64_t seed)
    : design(level),
      has_rulebook(is_rulebook_level(level)),
      board(level),
      lanes(board),
      colors(seed, level.colors),
      chance(seed, 2),
      moves_left(level.moves),
      counted(level.goals.size()) {
  for (const std::string& name : board.counters) counters[name] = 0;
}

void State::count_scans(std::size_t scans) {
  int scan = 32;
  if (design.width <= 12 && design.height <= 10) scan = 16;
  if (design.width <= 8 && design.height <= 8) scan = 8;
  turn.effort += static_cast<int>(scans) * scan;
}

void State::count_rulebook_scans(std::size_t scans) {
  if (has_rulebook) count_scans(scans);
}

void State::count_as_fired(Piece piece) {
  for (std::size_t goal = 0; goal < counted.size(); ++goal) {
    const Subject subject = design.goals[goal].subject;
    if (!board.is_named(piece, board.name_of(subject))) continue;
    ++counted[goal];
    if (subject.kind == Subject::Kind::special) cover("goal on an own special");
    if (subject.kind == Subject::Kind::family) cover("goal on a family");
  }
}

void State::count(Subject subject) {
  for (std::size_t goal = 0; goal < counted.size(); ++goal) {
    if (design.goals[goal].subject == subject) ++counted[goal];
  }
}

std::vector<std::int64_t> State::remaining_goals() const {
  std::vector<std::int64_t> remaining(design.goals.size());
  if (status == Status::won) return remaining;
  for (std::size_t goal = 0; goal < remaining.size(); ++goal) {
    const auto& [subject, target] = design.goals[goal];
    if (target) {
      std::int64_t done = subject.kind == Subject::Kind::score ? score : counted[goal];
      if (subject.kind == Subject::Kind::counter) done = counters.at(board.counters[subject.index]);
      remaining[goal] = std::max<std::int64_t>(0, *target - done);
    } else {
      for (const Cell cell : board.cells) remaining[goal] += left_on_cell(board, subject, cell);
    }
  }
  return remaining;
}

}  // namespace tercet::model
