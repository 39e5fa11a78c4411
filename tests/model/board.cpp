#include "model/board.hpp"

#include <algorithm>
#include <utility>

namespace tercet::model {
namespace {

// How many cells in a line after `cell` have its color.
int reach(const Board& board, Cell cell, Direction direction) {
  int count = 0;
  for (Cell next = neighbor(cell, direction); board.color(next) == board.color(cell);
       next = neighbor(next, direction)) {
    ++count;
  }
  return count;
}

bool starts_square(const Board& board, Cell first) {
  const auto [column, row] = first;
  const Color color = board.color(first);
  return board.design->rules.specials.flyer && color != Color::none &&
         board.color({column + 1, row}) == color && board.color({column, row + 1}) == color &&
         board.color({column + 1, row + 1}) == color;
}

bool is_legal(Board& board, Swap swap) {
  if (!board.is_loose(swap.from) || !board.is_loose(swap.to)) return false;
  if (board.design->rules.keep_swaps) return true;
  if (combine(board.pieces[swap.from], board.pieces[swap.to])) return true;
  std::swap(board.pieces[swap.from], board.pieces[swap.to]);
  const bool matched = board.is_in_match(swap.from) || board.is_in_match(swap.to);
  std::swap(board.pieces[swap.from], board.pieces[swap.to]);
  return matched;
}

}  // namespace

bool contains(const Cells& cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

std::array<Cell, 4> neighbors(Cell cell) {
  return {neighbor(cell, Direction::up), neighbor(cell, Direction::left),
          neighbor(cell, Direction::right), neighbor(cell, Direction::down)};
}

Cells stretch(Cell first, Direction direction, int length) {
  Cells cells{first};
  while (std::ssize(cells) < length) cells.push_back(neighbor(cells.back(), direction));
  return cells;
}

Cells square(Cell first) {
  const auto [column, row] = first;
  return {first, {column + 1, row}, {column, row + 1}, {column + 1, row + 1}};
}

bool is_gem(Piece piece) { return piece.kind == PieceKind::gem; }

bool is_special(Piece piece) { return is_gem(piece) && piece.special != Special::none; }

bool has_color(Piece piece) {
  return is_gem(piece) && piece.color != Color::none && piece.color != Color::random;
}

bool combine(Piece first, Piece second) {
  return (is_special(first) && is_special(second)) ||
         (first.special == Special::prism && has_color(second)) ||
         (second.special == Special::prism && has_color(first));
}

bool is_of_kind(Piece piece, Subject subject) {
  using enum Subject::Kind;
  switch (subject.kind) {
    case color: return has_color(piece) && static_cast<int>(piece.color) == subject.index;
    case line: return piece.special == Special::row || piece.special == Special::column;
    case bomb: return piece.special == Special::bomb;
    case prism: return piece.special == Special::prism;
    case flyer: return piece.special == Special::flyer;
    case blocker: return piece.kind == PieceKind::blocker && piece.blocker == subject.index;
    case fuse: return piece.fuse > 0;
    default: return false;
  }
}

Board::Board(const LevelDesign& level) : design(&level) {
  for (int row = 0; row < level.height; ++row) {
    for (int column = 0; column < level.width; ++column) {
      const Cell cell{column, row};
      pieces[cell] = level.grid[level.index(cell)];
      if (!level.jelly.empty()) jelly[cell] = level.jelly[level.index(cell)];
      if (!level.locks.empty()) locks[cell] = level.locks[level.index(cell)];
      if (has(cell)) cells.push_back(cell);
    }
  }
}

bool Board::has(Cell cell) const {
  return design->contains(cell) && pieces[cell].kind != PieceKind::gap;
}

bool Board::is_empty(Cell cell) const { return has(cell) && pieces[cell].kind == PieceKind::empty; }

bool Board::is_fixed(Cell cell) const {
  if (!has(cell)) return false;
  const Blocker* blocker = traits(pieces[cell]);
  return locks[cell] > 0 || (blocker && !blocker->loose);
}

bool Board::is_loose(Cell cell) const { return has(cell) && !is_empty(cell) && !is_fixed(cell); }

bool Board::is_plain_and_unlocked(Cell cell) const {
  return is_gem(pieces[cell]) && !is_special(pieces[cell]) && locks[cell] == 0;
}

bool Board::is_on_conveyor(Cell cell) const {
  return std::ranges::any_of(design->conveyors,
                             [&](const Cells& conveyor) { return contains(conveyor, cell); });
}

Color Board::color(Cell cell) const {
  return has(cell) && has_color(pieces[cell]) ? pieces[cell].color : Color::none;
}

const Blocker* Board::traits(Piece piece) const {
  return piece.kind == PieceKind::blocker ? &design->pieces[piece.blocker] : nullptr;
}

bool Board::leaves_by_exit(Piece piece) const { return traits(piece) && traits(piece)->exits; }

bool Board::is_in_match(Cell cell) const {
  using enum Direction;
  if (color(cell) == Color::none) return false;
  const auto [column, row] = cell;
  return reach(*this, cell, left) + 1 + reach(*this, cell, right) >= design->rules.match ||
         reach(*this, cell, up) + 1 + reach(*this, cell, down) >= design->rules.match ||
         starts_square(*this, cell) || starts_square(*this, {column - 1, row}) ||
         starts_square(*this, {column, row - 1}) || starts_square(*this, {column - 1, row - 1});
}

std::vector<Match> Board::matches() const {
  using enum Direction;
  std::vector<Match> found;
  for (const Cell cell : cells) {
    if (color(cell) == Color::none) continue;
    const int row_length = 1 + reach(*this, cell, right);
    if (row_length >= design->rules.match && reach(*this, cell, left) == 0)
      found.push_back({Shape::row, color(cell), stretch(cell, right, row_length)});
    const int column_length = 1 + reach(*this, cell, down);
    if (column_length >= design->rules.match && reach(*this, cell, up) == 0)
      found.push_back({Shape::column, color(cell), stretch(cell, down, column_length)});
    if (starts_square(*this, cell)) found.push_back({Shape::square, color(cell), square(cell)});
  }
  return found;
}

std::vector<Swap> Board::legal_swaps() const {
  Board trial = *this;
  std::vector<Swap> swaps;
  for (const Cell cell : cells) {
    for (const Direction direction : {Direction::right, Direction::down}) {
      const Swap swap{cell, neighbor(cell, direction)};
      if (is_legal(trial, swap)) swaps.push_back(swap);
    }
  }
  return swaps;
}

}  // namespace tercet::model
