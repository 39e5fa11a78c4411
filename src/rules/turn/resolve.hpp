// The cascade: step after step until the board rests.
#pragma once

#include "rules/turn/blasts.hpp"
#include "rules/turn/gravity.hpp"
#include "rules/turn/groups.hpp"

namespace tercet::engine {

template <class AnyPlay>
bool clears(const AnyPlay& play) {
  return !play.has(feature::variants) || play.level.rules.clear;
}

template <class AnyPlay>
void begin_step(AnyPlay& play) {
  ++play.counts.steps;
  if (Recorder* recorder = play.recorder()) recorder->began_step(play.counts.steps);
}

// The rest of a step that starts with a blast. No match stands at such a time.
template <class AnyPlay>
TERCET_NOINLINE void finish_blast_step(AnyPlay& play, Strike<AnyPlay::words> strike) {
  fire_chain(play, strike);
  damage(play, strike);
  fall(play);
}

template <class AnyPlay, int Words>
TERCET_NOINLINE TERCET_FLATTEN void strike_with_specials(AnyPlay& play, const Matches<Words>& found,
                                                         Bits<Words> earning,
                                                         const SwapCells<Words>& swapped) {
  const Earnings earnings(play.level.rules.specials, found);
  const Newborn born = make_specials(play, found, earnings, earning, swapped);
  Strike<Words> strike{.matched = found.cells, .from_side = hit_from_side(play, found.cells)};
  if ((found.cells & play.board.special.nonzero()).any()) fire_chain(play, strike);
  damage(play, strike);
  born.add_to(play.board);
  if (Recorder* recorder = play.recorder())
    for (const Cell cell : in_reading_order(born.cells)) recorder->made_special(cell);
}

template <class AnyPlay, int Words>
void strike_matches(AnyPlay& play, const Matches<Words>& found, const SwapCells<Words>& swapped) {
  if (Recorder* recorder = play.recorder())
    recorder->matched(list_matches(play.general(), found), step_factor(play));
  play.board.score += match_points(play, found) * step_factor(play);
  if (play.has(feature::specials)) {
    // Most steps neither make nor fire a special.
    const Bits<Words> earning =
        Earnings(play.level.rules.specials, found).any().only_if(play.counts.steps < calm_step);
    if ((earning | (found.cells & play.board.special.nonzero())).any()) {
      strike_with_specials(play, Matches(found), earning, SwapCells(swapped));
      return;
    }
  }
  damage(play, {.matched = found.cells, .from_side = hit_from_side(play, found.cells)});
}

// With `rules.clear` off, standing matches are a step that changes nothing.
template <int Words>
TERCET_NOINLINE void report_matches(Play<Words>& play) {
  const Matches<Words> found = find_matches(play);
  if (found.cells.none() || play.counts.steps == last_step) return;
  begin_step(play);
  if (play.sink) play.sink->matched(list_matches(play, found), 0);
}

// Plays steps on a board at rest. `swapped` is empty unless the first of them follows a swap.
template <class AnyPlay>
void cascade(AnyPlay& play, SwapCells<AnyPlay::words> swapped = {}) {
  if (!clears(play)) {
    report_matches(play.general());
    return;
  }
  while (true) {
    const auto stretches = find_stretches(play);
    if (!stretches.any()) return;
    if (play.counts.steps == last_step) [[unlikely]] {
      play.jammed = !shuffle(play.general());
      return;
    }
    begin_step(play);
    strike_matches(play, matches_of(play, stretches), swapped);
    fall(play);
    swapped = {};
  }
}

// For the rarer callers, which would otherwise each get a copy of the loop.
template <class AnyPlay>
TERCET_NOINLINE void fall_and_cascade(AnyPlay& play, SwapCells<AnyPlay::words> swapped = {}) {
  fall(play);
  cascade(play, swapped);
}

}  // namespace tercet::engine
