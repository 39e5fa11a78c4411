// The cascade: step after step until the board rests.
#pragma once

#include "rules/turn/gravity.hpp"
#include "rules/turn/step.hpp"

namespace tercet::engine {

template <class AnyPlay>
bool clears(const AnyPlay& play) {
  return !play.has(feature::variants) || play.level.rules.clear;
}

// The rest of a step that starts with a blast. No match stands at such a time.
template <class AnyPlay>
TERCET_NOINLINE void finish_step(AnyPlay& play, const Harvest<AnyPlay::words>& harvest) {
  pay(play, Step<AnyPlay::words>{.harvest = harvest});
  fall(play);
}

// With `rules.clear` off, standing matches are a step that changes nothing.
template <int Words>
TERCET_NOINLINE void show_matches(Play<Words>& play) {
  const Matches<Words> found = find_matches(play);
  if (found.cells.none() || play.counts.steps == last_step) return;
  begin_step(play);
  report(play, [&](Recorder& recorder) { report_matches(recorder, play, found); });
}

// Plays steps on a board at rest. `swap` is empty unless the first of them follows one.
template <class AnyPlay>
void cascade(AnyPlay& play, Action swap = {}) {
  if (!clears(play)) {
    show_matches(play.general());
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
    carry_out(play, decide_matches(play, matches_of(play, stretches)), swap);
    fall(play);
    swap = {};
  }
}

// For the rarer callers, which would otherwise each get a copy of the loop.
template <class AnyPlay>
TERCET_NOINLINE void fall_and_cascade(AnyPlay& play, Action swap = {}) {
  fall(play);
  cascade(play, swap);
}

}  // namespace tercet::engine
