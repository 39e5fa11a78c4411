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
  // For bits that are no cell too.
  template <int Fewer>
  Cells at_least(const Planes<Words, Fewer>& other) const {
    Cells less;
    for (int k = 0; k < Count; ++k) {
      const Cells theirs = k < Fewer ? other.plane[k % Fewer] : Cells{};
      less = (~plane[k] & theirs) | (~(plane[k] ^ theirs) & less);
    }
    return ~less;
  }
  // It stops at the highest number that the planes hold.
  void increment(Cells cells) {
    cells &= ~equal_to((1 << Count) - 1);
    for (Cells& bits : plane) {
      bits ^= cells;
      cells &= ~bits;
    }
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
