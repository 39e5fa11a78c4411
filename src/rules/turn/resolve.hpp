// The cascade: step after step until the board rests.
#pragma once

#include "rules/turn/gravity.hpp"
#include "rules/turn/step.hpp"

namespace tercet::engine {

// The second half of a step. `move` is empty unless the step follows a swap or a tap.
template <class AnyPlay>
void carry_out_and_fall(AnyPlay& play, const Step<AnyPlay::words>& step, Action move) {
  carry_out(play, step, move);
  fall(play);
}

template <class AnyPlay>
TERCET_NOINLINE void pay_and_fall(AnyPlay& play, const Step<AnyPlay::words>& step) {
  pay(play, step);
  fall(play);
}

// With a rulebook's keys, steps start in many ways, and all share one copy of this. Without them,
// it is only for steps without a match.
template <class AnyPlay>
void finish_step(AnyPlay& play, const Step<AnyPlay::words>& step, Action move = {}) {
  if (!play.has(feature::rulebook)) return pay_and_fall(play, step);
  apart<carry_out_and_fall<AnyPlay>>(play, step, move);
}

// With `rules.clear` off, only specials make steps. Standing matches are then one more step, which
// changes nothing.
template <int Words>
void show_matches(Play<Words>& play);

// Plays steps on a board at rest. `swap` is empty unless the first of them follows one.
template <class AnyPlay>
void cascade(AnyPlay& play, Action swap = {}) {
  if (!clears(play)) {
    show_matches(play.general());
    return;
  }
  while (true) {
    const auto stretches = find_stretches(play);
    if (!stretches.any() && !has_waiting_strikes(play)) return;
    if (play.counts.steps == last_step) [[unlikely]] {
      if (stretches.any()) play.jammed = !shuffle(play.general());
      return;
    }
    begin_step(play);
    const auto step = decide_matches(play, matches_of(play, stretches));
    if (play.has(feature::rulebook) && !AnyPlay::is_kernel) {
      finish_step(play, step, swap);
    } else {
      carry_out_and_fall(play, step, swap);
    }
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
