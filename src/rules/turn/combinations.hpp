// Which pairs combine when they are swapped or tapped, and what they then do.
#pragma once

#include <span>
#include <utility>

#include "rules/turn/effects.hpp"

namespace tercet::engine {

// The cells of one set that lie beside one of the other, marked on the left or upper of the two.
template <int Words>
TERCET_INLINE void add_pairs(MoveSet<Words>& moves, Bits<Words> one, Bits<Words> other) {
  moves.right |= (one & at<1, 0>(other)) | (other & at<1, 0>(one));
  moves.down |= (one & at<0, 1>(other)) | (other & at<0, 1>(one));
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> combining(const AnyPlay& play) {
  if (!play.has(feature::rulebook)) return specials(play);
  return specials(play) & ~specials_of(play, play.level.kinds.lone);
}

// Any two specials that combine, and those that have a row with a gem.
template <class AnyPlay, int Words>
TERCET_INLINE void add_combinations(const AnyPlay& play, MoveSet<Words>& moves) {
  const SpecialTraits& kinds = play.level.kinds;
  const Bits<Words> all = combining(play);
  moves.right |= all & at<1, 0>(all);
  moves.down |= all & at<0, 1>(all);
  // Whatever a swap fires may swap with any gem anyway.
  const Kinds fussy = play.has(feature::rulebook) ? ~kinds.swapped : ~Kinds{0};
  add_pairs(moves, specials_of(play, kinds.combine_with_gems & fussy), play.board.colored);
  if (play.has(feature::rulebook) && kinds.lone != 0)
    add_pairs(moves, specials_of(play, kinds.combine_with_blanks), specials(play) & ~all);
}

// What the piece is to a combination: its own kind, a gem, or nothing.
template <class AnyPlay>
TERCET_INLINE Kinds role_of(const AnyPlay& play, Slot slot) {
  if (combining(play).has(slot)) return kind_bit(special_on(play, slot));
  if (play.board.colored.has(slot)) return plain_gem;
  return specials(play).has(slot) ? blank_gem : 0;
}

template <class AnyPlay>
bool combines(const AnyPlay& play, Action swap) {
  const SpecialTraits& kinds = play.level.kinds;
  const Kinds one = role_of(play, swap.from);
  const Kinds other = role_of(play, swap.to);
  const Kinds both = one | other;
  if ((both & plain_gem) != 0) return (both & kinds.combine_with_gems) != 0;
  if ((both & blank_gem) != 0) return (both & kinds.combine_with_blanks) != 0;
  return one != 0 && other != 0;
}

// The loose special beside a tapped one that it combines with, or `no_slot`.
template <class AnyPlay>
Slot partner_of_tap(const AnyPlay& play, Slot tapped) {
  using Cells = CellsOf<AnyPlay>;
  const Cells near =
      beside(play, Cells::of(tapped) & combining(play)) & combining(play) & ~locked(play);
  if (near.none()) return no_slot;
  const SpecialTable& table = play.level.specials;
  const Kinds own = role_of(play, tapped);
  for (const Combination& pair : std::span(table.combinations).first(table.own_combinations)) {
    const Kinds fitting =
        ((pair.own & own) != 0 ? pair.partner : 0) | ((pair.partner & own) != 0 ? pair.own : 0);
    if (const Cells cells = near & specials_of(play, fitting & ~plain_gem & ~blank_gem);
        cells.any())
      return cells.first();
  }
  return no_slot;
}

// The dragged piece is on `swap.to`, the destination, and the other on `swap.from`.
template <class AnyPlay>
Strike<AnyPlay::words> combine(AnyPlay& play, Action swap) {
  using Cells = CellsOf<AnyPlay>;
  const Kinds dragged = role_of(play, swap.to);
  const Kinds other = role_of(play, swap.from);
  const Cells both = Cells::of(swap.from) | Cells::of(swap.to);
  report(play, [&](Recorder& recorder) {
    for (const Slot slot : {swap.to, swap.from})
      recorder.combined(Cells::cell_of(slot), Cells::cell_of(swap.to));
  });
  auto strike =
      open_chain(play, Strike<AnyPlay::words>{.spent = both, .fired = both & combining(play)});
  if (play.has(feature::carried_floors)) play.chain->carriers.combined = both;
  const SpecialTable& table = play.level.specials;
  for (const Combination& pair : table.combinations) {
    Firing firing{.origin = {swap.to}, .partner = swap.from};
    if (!pair.fits(dragged, other)) {
      if (!pair.fits(other, dragged)) continue;
      std::swap(firing.own, firing.partner);
    }
    if (!pair.partner_counts_as_fired) strike.fired = Cells::of(firing.own);
    run_script(play, strike, pair.does, firing);
    return strike;
  }
  // Without a row of their own, both go off on the destination.
  for (const Slot slot : {swap.to, swap.from})
    run_script(play, strike, table[special_on(play, slot)].does,
               {.origin = {swap.to}, .own = slot, .sender = slot});
  return strike;
}

}  // namespace tercet::engine
