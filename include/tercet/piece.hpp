// Cells and what stands on them.
#pragma once

#include <compare>
#include <cstdint>

namespace tercet {

inline constexpr int max_side = 16;

/// Counted from 0 at the top left, so `c4` is {2, 3}. Cells compare in reading order.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr std::strong_ordering operator<=>(Cell left, Cell right) {
    return left.row != right.row ? left.row <=> right.row : left.column <=> right.column;
  }
};

enum class Direction : std::uint8_t { down, up, left, right };

/// The cell next to `cell`, which may be off the board.
constexpr Cell neighbor(Cell cell, Direction direction) {
  switch (direction) {
    case Direction::down: return {cell.column, cell.row + 1};
    case Direction::up: return {cell.column, cell.row - 1};
    case Direction::left: return {cell.column - 1, cell.row};
    case Direction::right: return {cell.column + 1, cell.row};
  }
  return cell;
}

/// The palette, in order. `random` is a gem still to be dealt; a game never shows one.
enum class Color : std::uint8_t {
  red,
  orange,
  yellow,
  green,
  blue,
  purple,
  cyan,
  white,
  none,
  random
};
inline constexpr int palette_size = 8;

/// `row` and `column` are the two line gems, named for what they clear. A level's own specials
/// follow `prism`.
enum class Special : std::uint8_t { none, row, column, bomb, flyer, prism };

/// The special at that place in `LevelDesign::specials`.
constexpr Special own_special(int index) {
  return static_cast<Special>(static_cast<int>(Special::prism) + 1 + index);
}
/// The reverse, which is negative for a predefined special.
constexpr int own_index(Special special) {
  return static_cast<int>(special) - static_cast<int>(own_special(0));
}

/// A large blocker stands on its top left cell, and each of its other cells holds a `part`.
enum class PieceKind : std::uint8_t { empty, gap, gem, blocker, part };

/// What a cell may hold one of, from the top down. A cover and a floor are rows of `pieces` too.
enum class Tier : std::uint8_t { cover, piece, floor };

/// What one token of a grid stands for. A prism is a gem without a color.
struct Piece {
  PieceKind kind = PieceKind::empty;
  Color color = Color::none;
  Special special = Special::none;
  std::uint8_t fuse = 0;     ///< Moves left on a plain gem's fuse; 0 if it has none.
  std::uint8_t blocker = 0;  ///< A blocker's row in `LevelDesign::pieces`.
  std::uint8_t layers = 0;   ///< A blocker's layers, from 1.
  /// From 1 to 8 for a random gem that shares its color with all of that digit; otherwise 0.
  std::uint8_t digit = 0;
  /// Bit n: the blocker no longer needs the color at that place in its `needs`.
  std::uint16_t met = 0;

  static constexpr Piece part() { return {.kind = PieceKind::part}; }
  static constexpr Piece gap() { return {.kind = PieceKind::gap}; }
  static constexpr Piece gem(Color color, Special special = Special::none) {
    return {.kind = PieceKind::gem, .color = color, .special = special};
  }
  static constexpr Piece prism() { return gem(Color::none, Special::prism); }
  static constexpr Piece of_blocker(int row, int layers = 1) {
    return {.kind = PieceKind::blocker,
            .blocker = static_cast<std::uint8_t>(row),
            .layers = static_cast<std::uint8_t>(layers)};
  }

  friend constexpr bool operator==(Piece, Piece) = default;
};

}  // namespace tercet
