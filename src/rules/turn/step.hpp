// One step, in two halves. The first decides what is hit, and is all that a preview plays. The
// second carries that out.
#pragma once

#include "rules/events/trips.hpp"
#include "rules/turn/combinations.hpp"
#include "rules/turn/groups.hpp"

namespace tercet::engine {

template <int Words>
struct Step {
  Matches<Words> found{};
  Harvest<Words> harvest{};
};

template <class AnyPlay>
void begin_step(AnyPlay& play) {
  ++play.counts.steps;
  report(play, [&](Recorder& recorder) { recorder.began_step(play.counts.steps); });
}

template <class AnyPlay>
TERCET_NOINLINE Harvest<AnyPlay::words> decide_chain(AnyPlay& play, Strike<AnyPlay::words> strike) {
  fire_chain(play, strike);
  return harvest_of(play, strike);
}

// Tells the recorder each match, with its group.
template <int Words>
void report_matches(Recorder& recorder, const Play<Words>& play, const Matches<Words>& found);

template <class AnyPlay, int Words>
Step<Words> decide_matches(AnyPlay& play, const Matches<Words>& found) {
  report(play, [&](Recorder& recorder) { report_matches(recorder, play.general(), found); });
  const Bits<Words> from_side = hit_from_side(play, found.cells);
  if ((found.cells & specials(play)).none())
    return {found, harvest_of_matches(play, found.cells, from_side)};
  return {found, decide_chain(play, {.matched = found.cells, .from_side = from_side})};
}

template <class AnyPlay>
bool is_tap(const AnyPlay& play, Action action) {
  return play.has(feature::taps) && action.is_tap();
}

// Whether a legal move sets specials off by itself, rather than through a match.
template <class AnyPlay>
bool fires(const AnyPlay& play, Action action) {
  using Cells = CellsOf<AnyPlay>;
  return is_tap(play, action) || combines(play, Cells::of(action.from) | Cells::of(action.to));
}

// For such a move. If it is a swap, the pieces have changed places.
template <class AnyPlay>
TERCET_NOINLINE Harvest<AnyPlay::words> decide_firing(AnyPlay& play, Action action) {
  if (is_tap(play, action)) return decide_chain(play, {.blasted = CellsOf<AnyPlay>::of(action.to)});
  return decide_chain(play, combine(play, action));
}

template <class AnyPlay, int Words>
bool makes_specials(const AnyPlay& play, const Step<Words>& step) {
  return play.has(feature::specials) && play.counts.steps < calm_step &&
         Earnings(play.level, step.found).any().any();
}

template <class AnyPlay, int Words>
void score_matches(AnyPlay& play, const Stretches<Words>& found) {
  play.board.score += match_points(play, found) * step_factor(play);
}

// The same as `score_matches` and `take`, a part at a time, so that each event gets its share.
template <int Words>
void pay_in_parts(Play<Words>& play, const Step<Words>& step);

template <class AnyPlay, int Words>
void pay(AnyPlay& play, const Step<Words>& step) {
  if (play.recorder()) return pay_in_parts(play.general(), step);
  score_matches(play, step.found);
  take(play, step.harvest);
}

// New specials take their places from the board before the damage, and arrive after it.
template <class AnyPlay, int Words>
TERCET_NOINLINE TERCET_FLATTEN void pay_and_make_specials(AnyPlay& play, const Step<Words>& step,
                                                          Action swap) {
  const Newborn<Words> born = make_specials(play, step.found, swap);
  pay(play, step);
  born.add_to(play.board);
  report(play, [&](Follower& follower) { report_newborn(follower, born.cells); });
}

// `swap` is empty unless the step follows one.
template <class AnyPlay, int Words>
void carry_out(AnyPlay& play, const Step<Words>& step, Action swap) {
  // The copy lets the usual case keep the step in registers.
  if (makes_specials(play, step)) return pay_and_make_specials(play, Step(step), swap);
  pay(play, step);
}

}  // namespace tercet::engine
