// The model's board: one value per cell, and the questions that the rules ask about it.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/specials.hpp"
#include "model/traits.hpp"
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

// A blocker, a cover or a floor on the board. They sort as their triggers run.
struct Thing {
  Cell corner{};
  Tier tier = Tier::piece;

  friend auto operator<=>(const Thing&, const Thing&) = default;
};
inline constexpr std::array tiers{Tier::cover, Tier::piece, Tier::floor};

bool contains(const Cells& cells, Cell cell);
// In reading order, and possibly off the board.
std::array<Cell, 4> neighbors(Cell cell);
Cells stretch(Cell first, Direction direction, int length);
Cells square(Cell first);
Cells rectangle(Cell first, int width, int height);

bool is_gem(Piece piece);
bool is_special(Piece piece);
bool has_color(Piece piece);

struct Board {
  explicit Board(const LevelDesign& level);

  bool has(Cell cell) const;
  // Under a lock or a cover.
  bool is_shielded(Cell cell) const;
  // With no piece, and no lock or cover either.
  bool is_empty(Cell cell) const;
  bool is_fixed(Cell cell) const;
  bool is_loose(Cell cell) const;
  bool has_free_gem(Cell cell) const;
  bool has_fixed_blocker(Cell cell) const;
  bool has_permanent_blocker(Cell cell) const;
  bool is_on_conveyor(Cell cell) const;
  bool is_fenced(Cell one, Cell other) const;
  // Whether a fence parts any two of them.
  bool crosses_fence(const Cells& shape) const;
  // The cells that share a side with it, with no fence between, in reading order.
  Cells beside(Cell cell) const;
  // A loose special that no hit fires.
  bool lets_blasts_pass(Cell cell) const;
  // A loose special that the next step fires.
  bool waits_to_fire(Cell cell) const;
  // That of a gem that no cover hides, or else `Color::none`.
  Color shown_color(Cell cell) const;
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

  Grid<Piece>& tokens(Tier tier);
  const Grid<Piece>& tokens(Tier tier) const;
  std::optional<Thing> thing_on(Tier tier, Cell cell) const;
  // The cell's token, or for a part that of its corner.
  Piece whole(Tier tier, Cell cell) const;
  // All that there are, in order.
  std::vector<Thing> things() const;
  Piece token_of(Thing thing) const { return tokens(thing.tier)[thing.corner]; }
  const Blocker& row_of(Thing thing) const { return *traits(token_of(thing)); }
  Cells cells_of(Thing thing) const;
  // A piece or a floor with any cell under a lock or a cover.
  bool lies_under_shield(Thing thing) const;
  // In its own tier, with its parts.
  void put(Piece piece, Cell corner);
  void remove(Thing thing);

  bool is_in_match(Cell cell) const;
  // In reading order of the first cells, then rows, columns, squares.
  std::vector<Match> matches() const;

  const LevelDesign* design;
  bool squares_match = false;
  std::vector<std::string> families{};  // Sorted, as are the counters.
  std::vector<std::string> counters{};
  Cells cells{};  // In reading order, without gaps.
  Grid<Piece> pieces{};
  Grid<Piece> covers{};
  Grid<Piece> floors{};
  Grid<std::bitset<4>> fences{};  // On each side, in the order of `neighbors`.
  Grid<int> jelly{};
  Grid<int> locks{};
};

}  // namespace tercet::model
