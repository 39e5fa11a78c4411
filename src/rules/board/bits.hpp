// A set of cells, as one to four machine words.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/board/inlining.hpp"
#include "tercet/piece.hpp"

namespace tercet::engine {

using Word = std::uint64_t;

// A cell's bit number. Slots rise in fill order: columns from the left, each from the bottom up.
using Slot = int;
inline constexpr Slot no_slot = -1;

// For explicit instantiations.
#define TERCET_FOR_EACH_WIDTH(APPLY) APPLY(1) APPLY(2) APPLY(4)

// A word holds an even number of whole columns, so a fall never leaves its word.
template <int Words>
struct Bits {
  static constexpr int rows = std::array{0, 8, 10, 0, 16}[Words];
  static constexpr int columns_per_word = 64 / rows;
  static constexpr int columns = columns_per_word * Words;
  static constexpr int slots = 64 * Words;

  // One word with `pattern` in every `step`-th column.
  static constexpr Word repeated(Word pattern, int step = 1) {
    Word all = 0;
    for (int column = 0; column < columns_per_word; column += step)
      all |= pattern << (column * rows);
    return all;
  }
  static constexpr Word first_column = (Word{1} << rows) - 1;
  static constexpr Word bottom_row = repeated(1, 1);

  static constexpr int index_of(Slot slot) { return Words == 1 ? 0 : slot >> 6; }
  static constexpr Slot slot_of(Cell cell) {
    return (cell.column / columns_per_word * 64) + (cell.column % columns_per_word * rows) +
           (rows - 1 - cell.row);
  }
  static constexpr Cell cell_of(Slot slot) {
    const int bit = slot & 63;
    return {((slot >> 6) * columns_per_word) + (bit / rows), rows - 1 - (bit % rows)};
  }

  std::array<Word, Words> word{};

  TERCET_INLINE static constexpr Bits each_word(Word value) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.word[i] = value;
    return bits;
  }
  TERCET_INLINE static constexpr Bits in_word(int index, Word value) {
    Bits bits;
    for (int i = 0; i < Words; ++i) bits.word[i] = value & (0 - Word{Words == 1 || i == index});
    return bits;
  }
  TERCET_INLINE static constexpr Bits of(Slot slot) {
    return in_word(slot >> 6, Word{1} << (slot & 63));
  }
  static constexpr Bits of(Cell cell) { return of(slot_of(cell)); }
  TERCET_INLINE static constexpr Bits row_of(Slot slot) {
    return each_word(bottom_row << ((slot & 63) % rows));
  }
  TERCET_INLINE static constexpr Bits column_of(Slot slot) {
    return in_word(slot >> 6, first_column << ((slot & 63) / rows * rows));
  }

  TERCET_INLINE constexpr Bits& operator&=(Bits other) {
    for (int i = 0; i < Words; ++i) word[i] &= other.word[i];
    return *this;
  }
  TERCET_INLINE constexpr Bits& operator|=(Bits other) {
    for (int i = 0; i < Words; ++i) word[i] |= other.word[i];
    return *this;
  }
  TERCET_INLINE constexpr Bits& operator^=(Bits other) {
    for (int i = 0; i < Words; ++i) word[i] ^= other.word[i];
    return *this;
  }
  TERCET_INLINE friend constexpr Bits operator&(Bits left, Bits right) { return left &= right; }
  TERCET_INLINE friend constexpr Bits operator|(Bits left, Bits right) { return left |= right; }
  TERCET_INLINE friend constexpr Bits operator^(Bits left, Bits right) { return left ^= right; }
  // Also sets bits that are no cell: use it only to take cells out of another set.
  TERCET_INLINE constexpr Bits operator~() const { return *this ^ each_word(~Word{0}); }

  TERCET_INLINE constexpr Word merged() const {
    Word all = 0;
    for (int i = 0; i < Words; ++i) all |= word[i];
    return all;
  }
  TERCET_INLINE constexpr Word folded() const {
    Word all = 0;
    for (int i = 0; i < Words; ++i) all ^= word[i];
    return all;
  }
  TERCET_INLINE constexpr bool any() const { return merged() != 0; }
  TERCET_INLINE constexpr bool none() const { return merged() == 0; }
  TERCET_INLINE constexpr bool has(Slot slot) const {
    return (word[index_of(slot)] >> (slot & 63) & 1) != 0;
  }
  // Moves the member on `from`, if there is one.
  TERCET_INLINE constexpr void move(Slot from, Slot to) {
    const Word member = Word{has(from)};
    word[index_of(from)] ^= member << (from & 63);
    word[index_of(to)] |= member << (to & 63);
  }
  TERCET_INLINE constexpr Bits only_if(bool condition) const {
    return *this & each_word(0 - Word{condition});
  }

  // The set, once the two cells of `both` have changed places.
  TERCET_INLINE constexpr Bits exchanged(Bits both) const {
    // It changes if it has just one of them. Folded, that is above 0 and below both together.
    return *this ^ both.only_if((*this & both).folded() - 1 < both.folded() - 1);
  }

  // The first in fill order. The set must not be empty.
  TERCET_INLINE constexpr Slot lowest() const {
    Slot slot = std::countr_zero(word[Words - 1]) + (64 * (Words - 1));
    for (int i = Words - 2; i >= 0; --i)
      slot = word[i] != 0 ? std::countr_zero(word[i]) + (64 * i) : slot;
    return slot;
  }
  // The first in reading order. The set must not be empty.
  constexpr Slot first() const {
    Word used_rows = 0;
    for (int column = 0; column < columns_per_word; ++column)
      used_rows |= merged() >> (column * rows);
    return (*this & row_of(63 - std::countl_zero(used_rows & first_column))).lowest();
  }

  // A range-for visits the slots in fill order.
  struct End {};
  struct Iterator {
    Bits rest;
    TERCET_INLINE Slot operator*() const { return rest.lowest(); }
    TERCET_INLINE void operator++() {
      Word borrow = 1;
      for (Word& part : rest.word) {
        const Word before = part;
        part &= part - borrow;
        borrow &= Word{before == 0};
      }
    }
    TERCET_INLINE bool operator!=(End /*end*/) const { return rest.any(); }
  };
  Iterator begin() const { return {*this}; }
  static End end() { return {}; }
};

// Like `at`, but where the other cell is off the board the result means nothing.
template <int Right, int Down, int Words>
TERCET_INLINE constexpr Bits<Words> unmasked_at(Bits<Words> bits) {
  constexpr int rows = Bits<Words>::rows;
  constexpr int near = (Right < 0 ? -Right : Right) * rows;
  constexpr int far = (Bits<Words>::columns_per_word * rows) - near;
  constexpr int shift = (Right * rows) - Down;
  Bits<Words> seen;
  for (int i = 0; i < Words; ++i) {
    if constexpr (shift >= 0) seen.word[i] = bits.word[i] >> shift;
    if constexpr (shift < 0) seen.word[i] = bits.word[i] << -shift;
    if constexpr (Right > 0 && Words > 1)
      if (i + 1 < Words) seen.word[i] |= bits.word[i + 1] << (far + Down);
    if constexpr (Right < 0 && Words > 1)
      if (i > 0) seen.word[i] |= bits.word[i - 1] >> (far - Down);
  }
  return seen;
}

// The cells that find a member of `bits` that far to their right and below them.
template <int Right, int Down, int Words>
TERCET_INLINE constexpr Bits<Words> at(Bits<Words> bits) {
  constexpr Word column = Bits<Words>::first_column;
  constexpr Word rows_in_range =
      Down >= 0 ? column << (Down & 63) & column : column >> (-Down & 63);
  constexpr Word in_range = Bits<Words>::repeated(rows_in_range);
  return unmasked_at<Right, Down>(bits) & Bits<Words>::each_word(in_range);
}

// The set, moved that far right and down.
template <int Right, int Down, int Words>
TERCET_INLINE constexpr Bits<Words> moved(Bits<Words> bits) {
  return at<-Right, -Down>(bits);
}

template <int Words>
TERCET_INLINE constexpr Bits<Words> beside(Bits<Words> bits) {
  return at<1, 0>(bits) | at<-1, 0>(bits) | at<0, 1>(bits) | at<0, -1>(bits);
}

// The set with all eight cells around each member.
template <int Words>
TERCET_INLINE constexpr Bits<Words> widened(Bits<Words> bits) {
  bits |= at<1, 0>(bits) | at<-1, 0>(bits);
  return bits | at<0, 1>(bits) | at<0, -1>(bits);
}

// The set with all that lies below it.
template <int Words>
TERCET_INLINE constexpr Bits<Words> with_shadow(Bits<Words> bits) {
  bits |= moved<0, 1>(bits);
  bits |= moved<0, 2>(bits);
  bits |= moved<0, 4>(bits);
  if constexpr (Bits<Words>::rows > 8) bits |= moved<0, 8>(bits);
  return bits;
}

// The lowest member in each column.
template <int Words>
TERCET_INLINE constexpr Bits<Words> lowest_in_columns(Bits<Words> bits) {
  constexpr Word bottom = Bits<Words>::bottom_row;
  constexpr Word top = bottom << (Bits<Words>::rows - 1);
  // A borrow climbs from the bottom to the first member, or to the top.
  for (Word& word : bits.word) word &= ~((word | top) - bottom);
  return bits;
}

// The cells of `open` that lie above one of `from`, with only `open` in between.
template <int Words>
TERCET_INLINE constexpr Bits<Words> flood_up(Bits<Words> from, Bits<Words> open) {
  open &= ~Bits<Words>::each_word(Bits<Words>::bottom_row);
  Bits<Words> reached = unmasked_at<0, 1>(from) & open;
  // A carry climbs until something stops it.
  for (int i = 0; i < Words; ++i)
    reached.word[i] |= (open.word[i] + reached.word[i]) ^ open.word[i];
  return reached & open;
}

// A small number for each cell: plane k holds bit k of them all.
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
    Cells cells = ~Cells{};
    for (int k = 0; k < Count; ++k)
      cells &= plane[k] ^ Cells::each_word(static_cast<Word>(value >> k & 1) - 1);
    return cells;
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
