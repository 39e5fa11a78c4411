#include "rules/events/trips.hpp"

namespace tercet::engine {

template <int Words>
void report_swap(Follower& follower, Action swap, Bits<Words> filled) {
  const std::array both{trip<Words>(swap.from, swap.to), trip<Words>(swap.to, swap.from)};
  follower.moved(Motion::swap, std::span(both).first(filled.has(swap.from) ? 2 : 1));
}

template <int Words>
void report_column_fall(Follower& follower, Bits<Words> from, Bits<Words> to) {
  Trips<Words> trips;
  for (int i = 0; i < Words; ++i) {
    for (Word starts = from.word(i), ends = to.word(i); starts != ends;
         starts &= starts - 1, ends &= ends - 1) {
      // Passes over the pieces that stay.
      const Word differing = starts ^ ends;
      starts &= differing | (0 - differing);
      ends &= differing | (0 - differing);
      trips.add((64 * i) + lowest_bit(starts), (64 * i) + lowest_bit(ends));
    }
  }
  follower.moved(Motion::fall, trips);
}

template <int Words>
void report_column_spawns(Follower& follower, const LaneMap<Words>& map, Bits<Words> cells) {
  Trips<Words> trips;
  for (int i = 0; i < Words; ++i)
    for (const int bit : each_bit(cells.word(i)))
      trips.add(map.nearest_spawner[(64 * i) + bit], (64 * i) + bit);
  follower.entered(trips);
}

template <int Words>
void report_slides(Follower& follower, Bits<Words> from, Cell way) {
  Trips<Words> trips;
  for (int i = 0; i < Words; ++i)
    for (const int bit : each_bit(from.word(i)))
      trips.add_step((64 * i) + bit, (way.row * max_side) + way.column);
  follower.moved(Motion::slide, trips);
}

template <int Words>
void report_newborn(Follower& follower, Bits<Words> cells) {
  in_reading_order(
      cells, [&](Slot slot) { follower.arrived(Arrival::made, Bits<Words>::cell_of(slot), {}); });
}

#define TERCET_INSTANTIATE(Words)                                                    \
  template void report_swap(Follower&, Action, Bits<Words>);                         \
  template void report_column_fall(Follower&, Bits<Words>, Bits<Words>);             \
  template void report_column_spawns(Follower&, const LaneMap<Words>&, Bits<Words>); \
  template void report_slides(Follower&, Bits<Words>, Cell);                         \
  template void report_newborn(Follower&, Bits<Words>);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
