// Moves loose pieces, each with all that belongs to it.
#pragma once

#include <algorithm>
#include <array>

#include "rules/turn/play.hpp"

namespace tercet::engine {

inline constexpr std::size_t max_extra_planes = 3 + 2 + 7 + 3 + max_rows + 1 + rulebook::max_needs;

// Calls `use` with every plane that travels with a loose piece and that a bare gem is not in.
template <class AnyPlay, class Use>
TERCET_INLINE void for_each_extra_plane(AnyPlay& play, Use use) {
  auto& board = play.board;
  if (play.has(feature::specials))
    for (auto& plane : board.special.plane) use(plane);
  if (play.has(feature::rulebook)) {
    use(board.special_bank.plane[0]);
    if ((board.cast.kinds >> (2 * SpecialCode::per_bank + 1)) != 0)
      use(board.special_bank.plane[1]);
  }
  if (play.has(feature::fuses))
    for (auto& plane : board.fuse.plane) use(plane);
  if (play.has(feature::loose_blockers)) {
    use(board.layers.plane[0]);
    if (board.cast.loose_layers > 1) {
      use(board.layers.plane[1]);
      use(board.layers.plane[2]);
    }
    for (const int row : each_bit(board.cast.rows & play.level.traits.loose))
      use(board.blocker[row]);
  }
  if (play.has(feature::loose_objects)) {
    use(board.objects.cells(Tier::piece));
    for (int k = 0; k < play.level.traits.loose_state_bits; ++k)
      use(board.objects.states(Tier::piece)[k]);
  }
}

// The same with the planes of bare gems too, except `filled`.
template <class AnyPlay, class Use>
TERCET_INLINE void for_each_loose_plane(AnyPlay& play, Use use) {
  for (auto& plane : play.board.color.plane) use(plane);
  use(play.board.colored);
  for_each_extra_plane(play, use);
}

// The cells that hold anything but a gem with a color and nothing more. Those are few.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> not_bare(const AnyPlay& play) {
  const auto others = ~play.board.colored | specials(play);
  return play.has(feature::fuses) ? others | play.board.fuse.nonzero() : others;
}

template <class AnyPlay>
TERCET_INLINE bool are_bare(const AnyPlay& play, CellsOf<AnyPlay> cells) {
  return (cells & not_bare(play)).none();
}

template <class AnyPlay>
TERCET_INLINE void exchange(AnyPlay& play, const Exchange<AnyPlay::words>& exchanged) {
  const auto exchange_in = [&](CellsOf<AnyPlay>& plane) { plane = exchanged(plane); };
  if (are_bare(play, exchanged.both())) [[likely]] {
    for (auto& plane : play.board.color.plane) exchange_in(plane);
  } else {
    for_each_loose_plane(play, exchange_in);
    if (play.has(feature::swap_empty)) exchange_in(play.board.filled);
  }
}

// What is on the cells of `rounds[n]` takes one hop, for each bit n of `used` from the lowest. None
// of those cells may be fixed.
template <int Words>
TERCET_INLINE void carry(Play<Words>& play, const Hops<Words>& hops, const Bits<Words>* rounds,
                         Word used) {
  using Cells = Bits<Words>;
  constexpr std::size_t at_once = 5;  // As many as stay in registers.
  auto& board = play.board;
  Cells touched;
  const auto carry_planes = [&](Cells* const* places) {
    std::array<Cells, at_once> planes;
    for (std::size_t k = 0; k < at_once; ++k) planes[k] = *places[k];
    for (const int round : each_bit(used)) {
      hops.carry(rounds[round], planes);
      touched |= rounds[round];
    }
    for (std::size_t k = 0; k < at_once; ++k) *places[k] = planes[k];
  };
  auto& [ones, twos, fours] = board.color.plane;
  carry_planes(std::array{&ones, &twos, &fours, &board.colored, &board.filled}.data());

  // Most other planes have nothing on those cells.
  std::array<Cells*, max_extra_planes + at_once> extras;
  std::size_t size = 0;
  for_each_extra_plane(play, [&](Cells& plane) {
    extras[size] = &plane;
    size += (plane & touched).any();
  });
  Cells padding;
  std::fill_n(&extras[size], at_once, &padding);
  for (std::size_t first = 0; first < size; first += at_once) carry_planes(&extras[first]);
}

}  // namespace tercet::engine
