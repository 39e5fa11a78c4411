// The model's board: one value per cell, and the questions that the rules ask about it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "model/specials.hpp"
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

struct Board {
  explicit Board(const LevelDesign& level);

  bool has(Cell cell) const;
  bool is_empty(Cell cell) const;
  bool is_fixed(Cell cell) const;
  bool is_loose(Cell cell) const;
  bool is_plain_and_unlocked(Cell cell) const;
  bool is_on_conveyor(Cell cell) const;
  // A loose special that no hit fires.
  bool lets_blasts_pass(Cell cell) const;
  // A loose special that the next step fires.
  bool waits_to_fire(Cell cell) const;
  // `Color::none` for anything that cannot match, a gem still to be dealt too.
  Color color(Cell cell) const;
  // Null unless the piece is a blocker.
  const Blocker* traits(Piece piece) const;
  bool leaves_by_exit(Piece piece) const;
  bool is_fixed_blocker(Piece piece) const;
  // By the name of a blocker, a special or a family.
  bool is_named(Piece piece, std::string_view name) const;
  // Whether a goal or a cap on `subject` is about this piece.
  bool is_of_kind(Piece piece, Subject subject) const;
  std::string_view name_of(Subject subject) const;

  bool is_in_match(Cell cell) const;
  // In reading order of the first cells, then rows, columns, squares.
  std::vector<Match> matches() const;

  const LevelDesign* design;
  bool squares_match = false;
  std::vector<std::string> families{};  // Sorted, as are the counters.
  std::vector<std::string> counters{};
  Cells cells{};  // In reading order, without gaps.
  Grid<Piece> pieces{};
  Grid<int> jelly{};
  Grid<int> locks{};
};

}  // namespace tercet::model
