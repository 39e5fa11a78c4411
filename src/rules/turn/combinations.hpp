// Which pairs combine when they are swapped, and what they then do.
#pragma once

#include <utility>

#include "rules/turn/effects.hpp"

namespace tercet::engine {

// The pieces that combine with each other: any two specials, or an eager one and a colored gem.
template <int Words>
struct Combiners {
  template <class AnyPlay>
  TERCET_INLINE explicit Combiners(const AnyPlay& play)
      : all(specials(play)),
        eager(play.board.specials_of(play.level.kinds.combine_with_gems)),
        gems(play.board.colored) {}

  // Marked on the left or upper cell.
  template <int Right, int Down>
  TERCET_INLINE Bits<Words> pairs() const {
    return (all & at<Right, Down>(all)) | (eager & at<Right, Down>(gems)) |
           (gems & at<Right, Down>(eager));
  }
  TERCET_INLINE bool fit(Bits<Words> both) const {
    return (both & ~(all | gems.only_if((eager & both).any()))).none();
  }

  Bits<Words> all, eager, gems;
};

// For two loose neighbors.
template <class AnyPlay, int Words>
bool combines(const AnyPlay& play, Bits<Words> both) {
  return (both & specials(play)).any() && Combiners<Words>(play).fit(both);
}

// The pieces have swapped already, so the dragged one is on `swap.to`.
template <class AnyPlay>
Strike<AnyPlay::words> combine(AnyPlay& play, Action swap) {
  using Cells = CellsOf<AnyPlay>;
  const Kinds dragged = kind_bit(play.board.special_on(swap.to));
  const Kinds other = kind_bit(play.board.special_on(swap.from));
  Strike<AnyPlay::words> strike;
  strike.blasted = strike.spent = strike.fired = Cells::of(swap.from) | Cells::of(swap.to);
  report(play, [&](Recorder& recorder) {
    for (const Slot slot : {swap.to, swap.from})
      recorder.combined(Cells::cell_of(slot), Cells::cell_of(swap.to));
  });
  const SpecialTable& table = play.level.specials;
  for (const Combination& pair : table.combinations) {
    Firing firing{.origin = swap.to, .partner = swap.from};
    if (!pair.fits(dragged, other)) {
      if (!pair.fits(other, dragged)) continue;
      std::swap(firing.own, firing.partner);
    }
    if (!pair.partner_counts_as_fired) strike.fired = Cells::of(firing.own);
    run_effects(play, strike, pair.does, firing);
    return strike;
  }
  // Without a row of their own, both go off on the destination.
  for (const Slot slot : {swap.to, swap.from})
    run_effects(play, strike, table[play.board.special_on(slot)].does, {swap.to, slot});
  return strike;
}

}  // namespace tercet::engine
