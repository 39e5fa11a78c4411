// Moves a whole set of cells at once, and finds what lies around it.
#pragma once

#include <array>
#include <cstdlib>
#include <utility>

#include "rules/board/bits.hpp"

namespace tercet::engine {

// One part of `unmasked_at`.
template <int Right, int Down, int Index, int Words>
TERCET_INLINE auto part_at(const Bits<Words>& bits) {
  using Cells = Bits<Words>;
  constexpr int near = (Right < 0 ? -Right : Right) * Cells::rows;
  constexpr int far = (Cells::columns_per_word * Cells::rows) - near;
  constexpr int shift = (Right * Cells::rows) - Down;
  constexpr int next = Right > 0 ? Index + 1 : Index - 1;
  const auto here = bits.part[Index];
  typename Cells::Part neighbor{};
  if constexpr (next >= 0 && next < Cells::parts) neighbor = bits.part[next];
  auto seen = here;
  if constexpr (shift >= 0) seen >>= shift;
  if constexpr (shift < 0) seen <<= -shift;
  if constexpr (Right > 0) seen |= words_after(here, neighbor) << (far + Down);
  if constexpr (Right < 0) seen |= words_before(neighbor, here) >> (far - Down);
  return seen;
}

// Like `at`, but where the other cell is off the board the result means nothing.
template <int Right, int Down, int Words, int... I>
TERCET_INLINE Bits<Words> unmasked_at(Bits<Words, std::integer_sequence<int, I...>> bits) {
  return {{part_at<Right, Down, I>(bits)...}};
}

// The cells that find a member of `bits` that far to their right and below them.
template <int Right, int Down, int Words>
TERCET_INLINE Bits<Words> at(Bits<Words> bits) {
  constexpr Word column = Bits<Words>::first_column;
  constexpr Word rows_in_range =
      Down >= 0 ? column << (Down & 63) & column : column >> (-Down & 63);
  constexpr Word in_range = Bits<Words>::repeated(rows_in_range);
  return unmasked_at<Right, Down>(bits) & Bits<Words>::each_word(in_range);
}

// The set, moved that far right and down.
template <int Right, int Down, int Words>
TERCET_INLINE Bits<Words> moved(Bits<Words> bits) {
  return at<-Right, -Down>(bits);
}

template <int Words>
TERCET_INLINE Bits<Words> beside(Bits<Words> bits) {
  return at<1, 0>(bits) | at<-1, 0>(bits) | at<0, 1>(bits) | at<0, -1>(bits);
}

// The set with all eight cells around each member.
template <int Words>
TERCET_INLINE Bits<Words> widened(Bits<Words> bits) {
  bits |= at<1, 0>(bits) | at<-1, 0>(bits);
  return bits | at<0, 1>(bits) | at<0, -1>(bits);
}

// The set with all that lies below it.
template <int Words>
TERCET_INLINE Bits<Words> with_shadow(Bits<Words> bits) {
  bits |= moved<0, 1>(bits);
  bits |= moved<0, 2>(bits);
  bits |= moved<0, 4>(bits);
  if constexpr (Bits<Words>::rows > 8) bits |= moved<0, 8>(bits);
  return bits;
}

// The lowest member in each column.
template <int Words>
TERCET_INLINE Bits<Words> lowest_in_columns(Bits<Words> bits) {
  constexpr Word bottom = Bits<Words>::bottom_row;
  constexpr Word top = bottom << (Bits<Words>::rows - 1);
  // A borrow climbs from the bottom to the first member, or to the top.
  for (auto& part : bits.part) part &= ~((part | top) - bottom);
  return bits;
}

// The cells of `open` that lie above one of `from`, with only `open` in between.
template <int Words>
TERCET_INLINE Bits<Words> flood_up(Bits<Words> from, Bits<Words> open) {
  open &= ~Bits<Words>::each_word(Bits<Words>::bottom_row);
  Bits<Words> reached = unmasked_at<0, 1>(from) & open;
  // A carry climbs until something stops it.
  for (int i = 0; i < Bits<Words>::parts; ++i)
    reached.part[i] |= (open.part[i] + reached.part[i]) ^ open.part[i];
  return reached & open;
}

// The same cells, as a wider board has them.
inline Bits<2> in_two_words(Bits<1> narrow) {
  std::array<Word, 2> words{};
  for (int column = 0; column < Bits<1>::columns; ++column) {
    const Cell bottom{column, Bits<1>::rows - 1};
    const Slot to = Bits<2>::slot_of(bottom);
    words[to / 64] |= (narrow.word(0) >> Bits<1>::slot_of(bottom) & Bits<1>::first_column)
                      << to % 64;
  }
  return Bits<2>::from_words([&](int index) { return words[index]; });
}

// Two neighbors changing places. For one cell named twice, nothing changes.
template <int Words>
class Exchange {
 public:
  using Cells = Bits<Words>;

  TERCET_INLINE Exchange(Slot one, Slot other)
      : both_(Cells::of(one) | Cells::of(other)),
        lower_(both_.overlay() & (0 - both_.overlay())),
        distance_(std::abs((one & 63) - (other & 63))) {}

  TERCET_INLINE Cells both() const { return both_; }

  TERCET_INLINE Cells operator()(Cells cells) const {
    // Neighbors never have the same place in their words, so the words can be laid over each other.
    const auto members = (cells & both_).overlay();
    if constexpr (Cells::words_per_part == 1)
      // It changes if it has just one of them: that is above 0 and below both together.
      return cells ^ both_.only_if(members - 1 < both_.overlay() - 1);
    const auto differ = (members ^ members >> distance_) & lower_;
    return cells ^ (both_ & Cells::each_part(differ | differ << distance_));
  }

 private:
  Cells both_;
  typename Cells::Part lower_;
  int distance_;
};

}  // namespace tercet::engine
