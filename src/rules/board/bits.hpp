// A set of cells, as one to four machine words.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "rules/board/widths.hpp"
#include "rules/board/words.hpp"
#include "tercet/piece.hpp"

namespace tercet::engine {

// A cell's bit number. Slots rise in fill order: columns from the left, each from the bottom up.
using Slot = int;
inline constexpr Slot no_slot = -1;

// A pair of words is quicker to load from these than to put together.
inline constexpr std::array<Word, 4> none_and_all{0, 0, ~Word{0}, ~Word{0}};
alignas(64) inline constexpr auto single_bits = [] {
  std::array<std::array<Word, 8>, 64> rows{};
  for (int bit = 0; bit < 64; ++bit) rows[bit][3] = Word{1} << bit;
  return rows;
}();

template <int Words>
inline constexpr int parts_for = Words == 1 || std::is_same_v<WordPair, Word> ? Words : Words / 2;

template <int Words, class PartIndexes = std::make_integer_sequence<int, parts_for<Words>>>
struct Bits;

// A word holds an even number of whole columns, so a fall never leaves its word.
// The operations are inlined in thousands of places, where a loop or a call to `std::array` would
// have to be optimized away each time. So they expand `I`, the indexes of the parts, instead.
template <int Words, int... I>
struct Bits<Words, std::integer_sequence<int, I...>> {
  using Part = std::conditional_t<Words == 1, Word, WordPair>;  // What one register holds.
  static constexpr int parts = sizeof...(I);
  static constexpr int words_per_part = Words / parts;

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
  static constexpr Slot slot_below(Slot slot) { return slot - 1; }
  static constexpr Slot slot_right_of(Slot slot) {
    constexpr int used = columns_per_word * rows;
    return slot + rows + ((64 - used) * int{(slot & 63) + rows >= used});
  }

  Part part[parts]{};  // NOLINT(modernize-avoid-c-arrays)

  TERCET_INLINE Word word(unsigned index) const {
    return word_in(part[index / words_per_part], index % words_per_part);
  }
  // Slow where the whole set is read next: prefer `from_words`.
  TERCET_INLINE void set_word(unsigned index, Word value) {
    set_word_in(part[index / words_per_part], index % words_per_part, value);
  }

  // Calls `make` with each word's index, in order.
  template <class Make>
  TERCET_INLINE static Bits from_words(Make make) {
    if constexpr (words_per_part == 1) return {{make(I)...}};
    if constexpr (words_per_part == 2) return {{Part{make(2 * I), make((2 * I) + 1)}...}};
  }
  TERCET_INLINE static Bits each_part(Part value) { return {{(static_cast<void>(I), value)...}}; }
  TERCET_INLINE static Bits each_word(Word value) { return each_part(Part{} | value); }
  TERCET_INLINE static Bits all_if(bool condition) {
    if constexpr (words_per_part == 1) return each_word(0 - Word{condition});
    return each_part(load(&none_and_all[2 * std::size_t{condition}]));
  }
  TERCET_INLINE static Bits in_word(int index, Word value) {
    return from_words([=](int i) { return value & (0 - Word{Words == 1 || i == index}); });
  }
  TERCET_INLINE static Bits of(Slot slot) {
    if constexpr (words_per_part == 1) return in_word(slot >> 6, Word{1} << (slot & 63));
    const Word* words = &single_bits[slot & 63][3 - (slot >> 6)];
    return {{load(words + (I * words_per_part))...}};
  }
  static Bits of(Cell cell) { return of(slot_of(cell)); }
  TERCET_INLINE static Bits row_of(Slot slot) {
    return each_word(bottom_row << ((slot & 63) % rows));
  }
  TERCET_INLINE static Bits column_of(Slot slot) {
    return in_word(slot >> 6, first_column << ((slot & 63) / rows * rows));
  }

  TERCET_INLINE Bits& operator&=(Bits other) {
    ((part[I] &= other.part[I]), ...);
    return *this;
  }
  TERCET_INLINE Bits& operator|=(Bits other) {
    ((part[I] |= other.part[I]), ...);
    return *this;
  }
  TERCET_INLINE Bits& operator^=(Bits other) {
    ((part[I] ^= other.part[I]), ...);
    return *this;
  }
  TERCET_INLINE friend Bits operator&(Bits left, Bits right) {
    return {{(left.part[I] & right.part[I])...}};
  }
  TERCET_INLINE friend Bits operator|(Bits left, Bits right) {
    return {{(left.part[I] | right.part[I])...}};
  }
  TERCET_INLINE friend Bits operator^(Bits left, Bits right) {
    return {{(left.part[I] ^ right.part[I])...}};
  }
  // Also sets bits that are no cell: use it only to take cells out of another set.
  TERCET_INLINE Bits operator~() const { return {{~part[I]...}}; }

  // In each word, what any of the words has.
  TERCET_INLINE Part overlay() const { return overlaid((... | part[I])); }
  TERCET_INLINE Word merged() const { return word_in(overlay(), 0); }
  TERCET_INLINE bool any() const { return merged() != 0; }
  TERCET_INLINE bool none() const { return merged() == 0; }
  TERCET_INLINE bool has(Slot slot) const { return (word(index_of(slot)) >> (slot & 63) & 1) != 0; }
  TERCET_INLINE Bits only_if(bool condition) const { return *this & all_if(condition); }

  // These two work on one word, for code that goes cell by cell.
  TERCET_INLINE void flip(Slot slot, bool condition = true) {
    set_word(index_of(slot), word(index_of(slot)) ^ Word{condition} << (slot & 63));
  }
  // Moves the member on `from`, if there is one. The set must not have `to`.
  TERCET_INLINE void move(Slot from, Slot to) {
    const bool member = has(from);
    flip(from, member);
    flip(to, member);
  }

  // A range-for visits the slots in fill order.
  struct End {};
  struct Iterator {
    std::array<Word, Words> rest;
    TERCET_INLINE Slot operator*() const {
      Word word = rest[0];
      Slot start = 0;
      for (int i = 1; i < Words; ++i) {
        const Word is_later = 0 - Word{word == 0};
        start += 64 & static_cast<Slot>(is_later);
        word |= rest[i] & is_later;
      }
      return start + lowest_bit(word);
    }
    TERCET_INLINE void operator++() {
      Word borrow = 1;
      for (Word& word : rest) {
        const Word before = word;
        word &= word - borrow;
        borrow &= Word{before == 0};
      }
    }
    TERCET_INLINE bool operator!=(End /*end*/) const {
      Word all = 0;
      for (const Word word : rest) all |= word;
      return all != 0;
    }
  };
  TERCET_INLINE Iterator begin() const {
    Iterator first{};
    for (int i = 0; i < Words; ++i) first.rest[i] = word(i);
    return first;
  }
  static End end() { return {}; }

  // The first in fill order. The set must not be empty.
  TERCET_INLINE Slot lowest() const { return *begin(); }
  // The members of the highest row that has any. The set must not be empty.
  Bits top_row() const {
    const Word all = merged();
    Word used_rows = 0;
    for (int column = 0; column < columns_per_word; ++column) used_rows |= all >> (column * rows);
    return *this & each_word(bottom_row << (63 - std::countl_zero(used_rows & first_column)));
  }
  // The first in reading order. The set must not be empty.
  Slot first() const { return top_row().lowest(); }

 private:
  TERCET_INLINE static Part load(const Word* words) {
    Part loaded;
    std::memcpy(&loaded, words, sizeof loaded);
    return loaded;
  }
};

// Lets a range-for visit the numbers of the bits that are set.
TERCET_INLINE Bits<1> each_bit(Word bits) { return {{bits}}; }

template <int Words, class Use>
void in_reading_order(Bits<Words> cells, Use use) {
  while (cells.any()) {
    const Bits<Words> row = cells.top_row();
    for (const Slot slot : row) use(slot);
    cells ^= row;
  }
}

}  // namespace tercet::engine
