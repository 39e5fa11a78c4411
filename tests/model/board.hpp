// The model's board: one value per cell, and the questions that the rules ask about it.
#pragma once

#include <array>
#include <vector>

#include "tercet/event.hpp"
#include "tercet/level.hpp"
#include "tercet/move.hpp"

namespace tercet::model {

using Cells = std::vector<Cell>;

template <class Value>
class Grid {
 public:
  Value& operator[](Cell cell) { return values_[cell.row][cell.column]; }
  const Value& operator[](Cell cell) const { return values_[cell.row][cell.column]; }

 private:
  std::array<std::array<Value, max_side>, max_side> values_{};
};

struct Match {
  Shape shape = Shape::row;
  Color color = Color::red;
  Cells cells{};  // In reading order.
};

bool contains(const Cells& cells, Cell cell);
// In reading order, and possibly off the board.
std::array<Cell, 4> neighbors(Cell cell);
Cells stretch(Cell first, Direction direction, int length);
Cells square(Cell first);

bool is_gem(Piece piece);
bool is_special(Piece piece);
bool has_color(Piece piece);
bool combine(Piece first, Piece second);
// Whether a goal or a cap on `subject` is about this piece.
bool is_of_kind(Piece piece, Subject subject);

struct Board {
  explicit Board(const LevelDesign& level);

  bool has(Cell cell) const;
  bool is_empty(Cell cell) const;
  bool is_fixed(Cell cell) const;
  bool is_loose(Cell cell) const;
  bool is_plain_and_unlocked(Cell cell) const;
  bool is_on_conveyor(Cell cell) const;
  // `Color::none` for anything that cannot match, a gem still to be dealt too.
  Color color(Cell cell) const;
  // Null unless the piece is a blocker.
  const Blocker* traits(Piece piece) const;
  bool leaves_by_exit(Piece piece) const;

  bool is_in_match(Cell cell) const;
  // In reading order of the first cells, then rows, columns, squares.
  std::vector<Match> matches() const;
  std::vector<Swap> legal_swaps() const;

  const LevelDesign* design;
  Cells cells{};  // In reading order, without gaps.
  Grid<Piece> pieces{};
  Grid<int> jelly{};
  Grid<int> locks{};
};

}  // namespace tercet::model
