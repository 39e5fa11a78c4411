// Where a position keeps its objects: the pieces, covers and floors that the rules take one by one.
#pragma once

#include <array>
#include <bit>

#include "rules/board/bits.hpp"
#include "rules/tables/piece_rows.hpp"

namespace tercet::engine {

// The cells of a rectangle, which must lie on the board.
template <int Words>
TERCET_INLINE Bits<Words> rectangle(Slot corner, int width, int height) {
  using Cells = Bits<Words>;
  static constexpr auto left_of = [] {
    std::array<std::array<Word, Words>, Cells::columns + 1> masks{};
    for (int column = 0; column < Cells::columns; ++column) {
      masks[column + 1] = masks[column];
      const Slot bottom = Cells::slot_of({column, Cells::rows - 1});
      masks[column + 1][bottom / 64] |= Cells::first_column << (bottom % 64);
    }
    return masks;
  }();
  const Cell cell = Cells::cell_of(corner);
  const Word rows =
      Cells::bottom_row * (((Word{1} << height) - 1) << (Cells::rows - cell.row - height));
  return Cells::from_words(
      [&](int i) { return (left_of[cell.column + width][i] ^ left_of[cell.column][i]) & rows; });
}

template <int Words>
TERCET_INLINE Bits<Words> extent(const PieceRow& row, Slot corner) {
  return row.is_large() ? rectangle<Words>(corner, row.width, row.height) : Bits<Words>::of(corner);
}

inline int layers_in(unsigned state, const PieceRow& row) {
  return row.needs != 0 ? std::popcount(state) : static_cast<int>(state);
}

inline unsigned state_of(Piece piece, const PieceRow& row) {
  return row.needs != 0 ? row.needs & ~unsigned{piece.met} : piece.layers;
}

inline Piece piece_in(unsigned state, int index, const PieceRow& row) {
  Piece piece = Piece::of_blocker(index, layers_in(state, row));
  if (row.needs != 0) piece.met = static_cast<std::uint16_t>(row.needs & ~state);
  return piece;
}

template <int Words>
class ObjectPlanes {
 public:
  using Cells = Bits<Words>;

  TERCET_INLINE Cells& cells(Tier tier) { return cells_[static_cast<int>(tier)]; }
  TERCET_INLINE Cells cells(Tier tier) const { return cells_[static_cast<int>(tier)]; }
  // Those of the cells that are no top left one.
  TERCET_INLINE Cells parts(Tier tier) const { return parts_[static_cast<int>(tier)]; }

  // Plane k holds bit k of each object's state, on its top left cell.
  TERCET_INLINE Cells* states(Tier tier) { return &states_[static_cast<int>(tier) * widest]; }
  TERCET_INLINE const Cells* states(Tier tier) const {
    return &states_[static_cast<int>(tier) * widest];
  }

  TERCET_INLINE unsigned state(const PieceRow& row, Slot corner) const {
    unsigned state = 0;
    for (int k = 0; k < row.state_bits; ++k)
      state |= unsigned{states(row.tier)[k].has(corner)} << k;
    return state;
  }
  TERCET_INLINE void change_state(const PieceRow& row, Slot corner, unsigned from, unsigned to) {
    for (const int k : each_bit(from ^ to)) states(row.tier)[k] ^= Cells::of(corner);
  }

  // Adds an object, or takes it away.
  TERCET_INLINE void toggle(const PieceRow& row, Slot corner, Cells extent, unsigned state) {
    cells(row.tier) ^= extent;
    parts_[static_cast<int>(row.tier)] ^= extent ^ Cells::of(corner);
    hidden ^= extent.only_if(row.hides);
    change_state(row, corner, 0, state);
  }

  Cells hidden;
  // Cells under a lock or cover whose piece has gone. They count as filled, so nothing falls in.
  Cells hollow;

 private:
  static constexpr int widest = rulebook::max_needs;
  // A floor has no needs.
  static constexpr int of_floors = std::bit_width(unsigned{rulebook::max_layers});

  std::array<Cells, tier_count> cells_{};
  std::array<Cells, tier_count> parts_{};
  std::array<Cells, (2 * widest) + of_floors> states_{};
};

}  // namespace tercet::engine
