// Everything that a player can do to a game.
#pragma once

#include <compare>
#include <cstdint>

#include "tercet/piece.hpp"

namespace tercet {

/// The piece on `from` is dragged to `to`, the destination.
struct Swap {
  Cell from{};
  Cell to{};

  friend constexpr auto operator<=>(const Swap&, const Swap&) = default;
};

enum class MoveKind : std::uint8_t {
  swap,
  hammer,
  free_swap,
  place,
  shuffle,
  add_moves,
  timeout,
  tap,
  use
};

inline constexpr int max_added_moves = 999;

/// A swap, a tap, a booster, extra moves or the end of the clock. Text forms are in notation.hpp.
struct Move {
  MoveKind kind = MoveKind::swap;
  Cell cell{};
  Cell to{};
  Piece piece{};
  int count = 0;
  int booster = 0;  ///< Its place in `LevelDesign::boosters`.

  static constexpr Move swap(Swap swap) { return {.cell = swap.from, .to = swap.to}; }
  /// Fires a special where it stands, or takes a group, in a level whose rules allow it.
  static constexpr Move tap(Cell cell) { return {.kind = MoveKind::tap, .cell = cell}; }
  static constexpr Move hammer(Cell cell) { return {.kind = MoveKind::hammer, .cell = cell}; }
  /// The `switch` booster: a swap that needs no match.
  static constexpr Move free_swap(Swap swap) {
    return {.kind = MoveKind::free_swap, .cell = swap.from, .to = swap.to};
  }
  static constexpr Move place(Cell cell, Piece piece) {
    return {.kind = MoveKind::place, .cell = cell, .piece = piece};
  }
  /// One of the level's own boosters.
  static constexpr Move use(int booster, Cell cell) {
    return {.kind = MoveKind::use, .cell = cell, .booster = booster};
  }
  static constexpr Move shuffle() { return {.kind = MoveKind::shuffle}; }
  static constexpr Move add_moves(int count) {
    return {.kind = MoveKind::add_moves, .count = count};
  }
  static constexpr Move timeout() { return {.kind = MoveKind::timeout}; }

  /// It is a swap or a tap, which cost one of the level's moves.
  constexpr bool spends_turn() const { return kind == MoveKind::swap || kind == MoveKind::tap; }

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Why a move was not played. A refused move changes nothing.
enum class Refusal : std::uint8_t {
  none,
  game_ended,
  no_such_cell,  ///< Off the board, or a gap.
  not_neighbors,
  not_loose,  ///< One of the two cells is empty, or holds something fixed.
  no_match,
  cannot_place,      ///< See "Boosters" in docs/rules.md.
  cannot_add_moves,  ///< The level has no move limit, or the count is out of range.
  cannot_tap,        ///< A tap on that cell would do nothing.
  cannot_swap,       ///< The level is played by tapping groups.
  no_such_booster,
  fenced,  ///< A fence parts the two cells.
};

}  // namespace tercet
