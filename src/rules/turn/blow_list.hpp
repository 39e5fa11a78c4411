// What one step does to each object that it reaches.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board/bits.hpp"
#include "rules/tables/piece_rows.hpp"

namespace tercet::engine {

inline constexpr int max_step_hits = 255;  // Only something endless can take this many.

struct Blow {
  std::array<std::uint8_t, palette_size> matches;  // By color, where that matters.
  std::uint8_t row;
  std::uint8_t corner;
  std::uint8_t blasts;
  // The rest is known once it is weighed.
  std::uint8_t hits;  // The layers that it loses to hits, and then to its drain.
  std::uint8_t drained;
  bool is_gone;
  std::uint16_t before;  // Its states.
  std::uint16_t after;

  int lost() const { return hits + drained; }
};

// By tier and top left cell.
template <int Words>
class Blows {
 public:
  using Cells = Bits<Words>;

  // NOLINTNEXTLINE(modernize-use-equals-default): the entries are left unset, which costs nothing.
  Blows() {}
  Blows(const Blows&) = delete;
  Blows& operator=(const Blows&) = delete;

  TERCET_INLINE Rows rows() const { return rows_; }
  TERCET_INLINE bool any() const { return rows_ != 0; }
  TERCET_INLINE void clear() {
    rows_ = 0;
    size_ = 0;
    corners_ = {};
  }

  TERCET_INLINE Blow& at(Tier tier, Slot corner) {
    return entries_[static_cast<int>(tier)][corner];
  }
  // The object's entry, which it starts if there is none.
  TERCET_INLINE Blow& open(Tier tier, Slot corner, int row) {
    Blow& blow = at(tier, corner);
    Cells& corners = corners_[static_cast<int>(tier)];
    if (corners.has(corner)) return blow;
    corners |= Cells::of(corner);
    rows_ |= row_bit(row);
    opened_[size_++] = &blow;
    blow = {};
    blow.row = static_cast<std::uint8_t>(row);
    blow.corner = static_cast<std::uint8_t>(corner);
    return blow;
  }

  template <class Use>
  TERCET_INLINE void for_each(Use use) {
    for (int i = 0; i < size_; ++i) use(*opened_[i]);
  }
  // In reading order, and from the top down within a cell.
  template <class Use>
  void for_each_in_order(Use use) {
    if (size_ == 1) return use(*opened_[0]);
    in_reading_order(corners_[0] | corners_[1] | corners_[2], [&](Slot corner) {
      for (int tier = 0; tier < tier_count; ++tier)
        if (corners_[tier].has(corner)) use(entries_[tier][corner]);
    });
  }

 private:
  Rows rows_ = 0;
  int size_ = 0;
  std::array<Cells, tier_count> corners_{};
  std::array<std::array<Blow, Cells::slots>, tier_count> entries_;
  std::array<Blow*, std::size_t{tier_count} * Cells::slots> opened_;
};

}  // namespace tercet::engine
