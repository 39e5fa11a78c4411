#include "model/state.hpp"

#include <algorithm>

namespace tercet::model {
namespace {

int left_on_cell(const Board& board, Subject subject, Cell cell) {
  const Piece piece = board.pieces[cell];
  if (subject.kind == Subject::Kind::jelly) return board.jelly[cell];
  if (subject.kind == Subject::Kind::lock) return board.locks[cell];
  if (!is_of_kind(piece, subject)) return 0;
  return board.leaves_by_exit(piece) ? 1 : piece.layers;
}

}  // namespace

State::State(const LevelDesign& level, std::uint64_t seed)
    : design(level),
      board(level),
      lanes(board),
      colors(seed, level.colors),
      chance(seed, 2),
      moves_left(level.moves),
      counted(level.goals.size()) {}

void State::count_scans(std::size_t scans) {
  int scan = 32;
  if (design.width <= 12 && design.height <= 10) scan = 16;
  if (design.width <= 8 && design.height <= 8) scan = 8;
  turn.effort += static_cast<int>(scans) * scan;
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
      const std::int64_t done = subject.kind == Subject::Kind::score ? score : counted[goal];
      remaining[goal] = std::max<std::int64_t>(0, *target - done);
    } else {
      for (const Cell cell : board.cells) remaining[goal] += left_on_cell(board, subject, cell);
    }
  }
  return remaining;
}

}  // namespace tercet::model
