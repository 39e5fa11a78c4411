// A small number for each cell: plane k holds bit k of them all.
#pragma once

#include <array>

#include "rules/board/bits.hpp"

namespace tercet::engine {

template <int Words, int Count>
struct Planes {
  using Cells = Bits<Words>;
  std::array<Cells, Count> plane{};

  TERCET_INLINE Cells nonzero() const {
    Cells cells;
    for (const Cells bits : plane) cells |= bits;
    return cells;
  }
  // For 0 this also has bits that are no cell.
  TERCET_INLINE Cells equal_to(int value) const {
    Cells differs;
    for (int k = 0; k < Count; ++k) differs |= plane[k] ^ Cells::all_if((value >> k & 1) != 0);
    return ~differs;
  }
  TERCET_INLINE int get(Slot slot) const {
    int value = 0;
    for (int k = 0; k < Count; ++k) value |= int{plane[k].has(slot)} << k;
    return value;
  }
  TERCET_INLINE void clear(Cells cells) {
    for (Cells& bits : plane) bits &= ~cells;
  }
  TERCET_INLINE void set(Cells cells, int value) {
    for (int k = 0; k < Count; ++k)
      plane[k] = (plane[k] & ~cells) | cells.only_if((value >> k & 1) != 0);
  }
  // The cells must not be at 0.
  TERCET_INLINE void decrement(Cells cells) {
    for (Cells& bits : plane) {
      bits ^= cells;
      cells &= bits;
    }
  }
};

}  // namespace tercet::engine
