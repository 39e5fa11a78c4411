// Spells out, for a follower, the moves that the rules make with whole sets of cells.
#pragma once

#include <array>
#include <span>

#include "rules/board/lane_map.hpp"
#include "rules/board/move_set.hpp"
#include "rules/events/follower.hpp"

namespace tercet::engine {

template <int Words>
inline constexpr auto places_of_slots = [] {
  std::array<std::uint8_t, Bits<Words>::slots> places{};
  for (Slot slot = 0; slot < Bits<Words>::slots; ++slot)
    places[slot] = Trip::place_of(Bits<Words>::cell_of(slot));
  return places;
}();

template <int Words>
Trip trip(Slot from, Slot to) {
  return {places_of_slots<Words>[from], places_of_slots<Words>[to]};
}

// A list that needs no heap.
template <int Words>
class Trips {
 public:
  void add(Slot from, Slot to) { trips_[size_++] = trip<Words>(from, to); }
  // To the cell that is `places` further on in a tracker.
  void add_step(Slot from, int places) {
    const std::uint8_t start = places_of_slots<Words>[from];
    trips_[size_++] = {start, static_cast<std::uint8_t>(start + places)};
  }
  operator std::span<const Trip>() const { return {trips_.data(), size_}; }

 private:
  std::array<Trip, Bits<Words>::slots> trips_;
  std::size_t size_ = 0;
};

// `filled` is as the swap has left it.
template <int Words>
void report_swap(Follower& follower, Action swap, Bits<Words> filled);
// The pieces on `from` are now on `to`, in the same order.
template <int Words>
void report_column_fall(Follower& follower, Bits<Words> from, Bits<Words> to);
template <int Words>
void report_column_spawns(Follower& follower, const LaneMap<Words>& map, Bits<Words> cells);
template <int Words>
void report_slides(Follower& follower, Bits<Words> from, Cell way);
template <int Words>
void report_newborn(Follower& follower, Bits<Words> cells);

}  // namespace tercet::engine
