// The runs and squares that stand on a board.
#include <algorithm>

#include "model/board.hpp"

namespace tercet::model {
namespace {

// How many cells in a line after `cell` have its color.
int reach(const Board& board, Cell cell, Direction direction) {
  const Color color = board.color(cell);
  for (int count = 0;; ++count) {
    const Cell next = neighbor(cell, direction);
    if (board.color(next) != color || board.is_fenced(cell, next)) return count;
    cell = next;
  }
}

// Whether all the cells lie under covers from which a match of their color would take no layer.
bool is_inert(const Board& board, const Cells& cells) {
  return std::ranges::all_of(cells, [&](Cell cell) {
    const Piece cover = board.whole(Tier::cover, cell);
    const Blocker* row = board.traits(cover);
    return row && (row->endless || !is_hit_by(*row, cover, board.color(cell)));
  });
}

// The run through the cell in a row or a column, or no cells.
Cells run_through(const Board& board, Cell cell, Shape shape) {
  using enum Direction;
  const bool is_row = shape == Shape::row;
  const int back = reach(board, cell, is_row ? left : up);
  const int length = back + 1 + reach(board, cell, is_row ? right : down);
  if (length < board.design->rules.match) return {};
  const Cells run = is_row ? stretch({cell.column - back, cell.row}, right, length)
                           : stretch({cell.column, cell.row - back}, down, length);
  return is_inert(board, run) ? Cells{} : run;
}

bool starts_square(const Board& board, Cell first) {
  const auto [column, row] = first;
  const Color color = board.color(first);
  return board.squares_match && color != Color::none && board.color({column + 1, row}) == color &&
         board.color({column, row + 1}) == color && board.color({column + 1, row + 1}) == color &&
         !board.crosses_fence(square(first)) && !is_inert(board, square(first));
}

}  // namespace

bool Board::is_in_match(Cell cell) const {
  if (design->rules.groups || color(cell) == Color::none) return false;
  const auto [column, row] = cell;
  return !run_through(*this, cell, Shape::row).empty() ||
         !run_through(*this, cell, Shape::column).empty() || starts_square(*this, cell) ||
         starts_square(*this, {column - 1, row}) || starts_square(*this, {column, row - 1}) ||
         starts_square(*this, {column - 1, row - 1});
}

std::vector<Match> Board::matches() const {
  std::vector<Match> found;
  if (design->rules.groups) return found;
  for (const Cell cell : cells) {
    if (color(cell) == Color::none) continue;
    for (const Shape shape : {Shape::row, Shape::column}) {
      const Cells run = run_through(*this, cell, shape);
      if (!run.empty() && run[0] == cell) found.push_back({shape, color(cell), run});
    }
    if (starts_square(*this, cell)) found.push_back({Shape::square, color(cell), square(cell)});
  }
  return found;
}

}  // namespace tercet::model
