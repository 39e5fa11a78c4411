// One step, in two halves. The first decides what is hit, and is all that a preview plays. The
// second carries that out.
#pragma once

#include "rules/events/trips.hpp"
#include "rules/turn/carried_floors.hpp"
#include "rules/turn/changes.hpp"
#include "rules/turn/combinations.hpp"
#include "rules/turn/tap_groups.hpp"
#include "rules/turn/triggers.hpp"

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
bool clears(const AnyPlay& play) {
  return !play.has(feature::variants) || play.level.rules.clear;
}

// The chain must be open.
template <class AnyPlay>
TERCET_NOINLINE Harvest<AnyPlay::words> decide_chain(AnyPlay& play, Strike<AnyPlay::words> strike) {
  fire_chain(play, strike);
  if (play.has(feature::floors)) tally_spent(play.general(), strike);
  return harvest_of(play, strike);
}

// Tells the recorder each match, with its group.
template <int Words>
void report_matches(Recorder& recorder, const Play<Words>& play, const Matches<Words>& found);

// `set_off` are the specials that the move itself fires.
template <class AnyPlay, int Words>
Step<Words> decide_matches(AnyPlay& play, const Matches<Words>& found, Bits<Words> set_off = {}) {
  report(play, [&](Recorder& recorder) { report_matches(recorder, play.general(), found); });
  const Bits<Words> from_side = hit_from_side(play, found.cells);
  const bool hits_objects = play.has(feature::objects) && is_near_objects(play, found.cells);
  // Two groups that match in lines or squares take six gems.
  const bool counts_groups = play.has(feature::each_hit) && count(play, found.cells) >= 6;
  if (play.has(feature::each_hit)) play.chain->hits.plane[0] = found.cells;
  if (counts_groups) {
    if (hits_objects || from_side.any())
      count_groups(play.general(), Matches(found), from_side.any(), hits_objects);
  } else {
    if (play.has(feature::each_hit)) play.chain->hits.increment(from_side);
    if (hits_objects) tally_match(play.general(), found.cells);
  }
  if (((found.cells & specials(play)) | set_off).none() && !has_waiting_strikes(play))
    return {found, harvest_of_matches(play, found.cells, from_side)};
  const Strike<Words> strike{.matched = found.cells, .from_side = from_side};
  return {found, decide_chain(play, open_chain(play, strike, set_off))};
}

// A step in which nothing matches.
template <class AnyPlay, int Words>
Step<Words> decide_without_matches(AnyPlay& play, Bits<Words> set_off) {
  return {.harvest = decide_chain(play, open_chain(play, Strike<Words>{}, set_off))};
}

template <class AnyPlay>
bool is_tap(const AnyPlay& play, Action action) {
  return play.has(feature::taps) && action.is_tap();
}

template <class AnyPlay>
bool takes_group(const AnyPlay& play, Action tap) {
  return play.has(feature::groups) && !specials_of(play, play.level.kinds.tapped).has(tap.to);
}

// Whether a legal move starts step 1 by itself, rather than through the matches that it leaves.
template <class AnyPlay>
bool fires(const AnyPlay& play, Action action) {
  using Cells = CellsOf<AnyPlay>;
  if (is_tap(play, action)) return true;
  const Cells both = Cells::of(action.from) | Cells::of(action.to);
  if ((both & specials(play)).none()) return false;
  return (play.has(feature::rulebook) &&
          (both & specials_of(play, play.level.kinds.swapped)).any()) ||
         combines(play, action);
}

// For such a move, unless it takes a group. If it is a swap, the pieces have changed places.
template <class AnyPlay>
TERCET_NOINLINE Step<AnyPlay::words> decide_firing(AnyPlay& play, Action action) {
  using Cells = CellsOf<AnyPlay>;
  const bool tapped = is_tap(play, action);
  if (play.has(feature::groups)) action.from = partner_of_tap(play, action.to);
  if (play.has(feature::groups)
          ? action.from != no_slot
          : !play.has(feature::rulebook) || (!tapped && combines(play, action)))
    return {.harvest = decide_chain(play, combine(play, action))};

  const Cells special = tapped ? Cells::of(action.to)
                               : (Cells::of(action.from) | Cells::of(action.to)) &
                                     specials_of(play, play.level.kinds.swapped);
  report(play, [&](Recorder& recorder) {
    recorder.set_off(Cells::cell_of(special.lowest()), tapped ? Cause::tap : Cause::swap);
  });
  if (tapped || !clears(play)) return decide_without_matches(play, special);
  return decide_matches(play, matches_of(play, find_stretches(play, special)), special);
}

template <class AnyPlay, int Words>
bool makes_specials(const AnyPlay& play, const Step<Words>& step) {
  if (!play.has(feature::specials) || play.counts.steps >= calm_step) return false;
  if (play.has(feature::rulebook)) {
    const auto& by_size = play.level.specials.recipes.by_size;
    if (!by_size.empty() && count(play, step.found.cells) >= by_size.back().least) return true;
  }
  return !play.has(feature::groups) && Earnings(play.level, step.found).any().any();
}

template <class AnyPlay, class Found>
void score_matches(AnyPlay& play, const Found& found) {
  play.board.score += match_points(play, found) * step_factor(play);
}

// The same as `score_matches` and `take`, a part at a time, so that each event gets its share.
template <int Words>
void pay_in_parts(Play<Words>& play, const Step<Words>& step);

template <class AnyPlay, int Words>
void pay_once(AnyPlay& play, const Step<Words>& step) {
  if (play.recorder()) return pay_in_parts(play.general(), step);
  score_matches(play, step.found);
  take(play, step.harvest);
}

// The same with the hits after the first.
template <int Words>
void pay_each_hit(Play<Words>& play, const Step<Words>& step);

// For the effects that have `unless`.
template <int Words>
void note_hits(Play<Words>& play, const Harvest<Words>& harvest);

// Works out all that a decided step does to objects.
template <class AnyPlay, int Words>
void weigh_objects(AnyPlay& play, const Step<Words>& step) {
  if (play.chain->blows.any()) weigh_hits(play.general());
  if ((play.board.cast.objects & play.level.traits.drained) != 0)
    weigh_drains(play.general(), Harvest(step.harvest));
  if (play.has(feature::carried_floors))
    trace_carriers(play.general(), Matches(step.found), Harvest(step.harvest));
}

template <class AnyPlay, int Words>
void pay(AnyPlay& play, const Step<Words>& step) {
  if (!play.has(feature::rulebook)) return pay_once(play, step);
  const Harvest<Words>& harvest = step.harvest;
  if (play.has(feature::conditions)) note_hits(play.general(), Harvest(harvest));
  if (play.has(feature::objects)) weigh_objects(play, step);
  if (has_further_hits(play, harvest)) {
    pay_each_hit(play.general(), Step(step));
  } else {
    pay_once(play, step);
  }
  if (play.has(feature::each_hit)) play.chain->hits = {};
  if (!play.has(feature::objects)) return;
  if (play.has(feature::locks)) play.board.mark_hollows();
  if (play.chain->blows.any() || (play.board.cast.objects & play.level.traits.buried) != 0)
    deal_blows(play.general());
  if (play.has(feature::carried_floors)) lay_carried_floors(play.general());
}

// New specials take their places from the board before the damage, and arrive after it.
template <class AnyPlay, int Words>
void pay_and_make_specials(AnyPlay& play, const Step<Words>& step, Action swap) {
  const Newborn<Words> born = make_specials(play, step.found, swap);
  pay(play, step);
  born.add_to(play);
  report(play, [&](Follower& follower) { report_newborn(follower, born.cells); });
}

// Leaves the chain as the next step needs it.
template <class AnyPlay>
void close_chain(AnyPlay& play) {
  auto& chain = *play.chain;
  play.board.unpaint(std::exchange(chain.faded, {}));
  if (chain.changes.any()) run_changes(play.general());
  chain.reset();
  if (!play.has(feature::objects)) return;
  if ((chain.blows.rows() & play.level.traits.reacts) != 0) run_hit_triggers(play.general());
  chain.blows.clear();
  chain.spent_on_floors = chain.carriers.sources = chain.carriers.combined = {};
}

// `swap` is empty unless the step follows a swap or a tap.
template <class AnyPlay, int Words>
void carry_out(AnyPlay& play, const Step<Words>& step, Action swap) {
  // The copy lets the usual case keep the step in registers.
  if (makes_specials(play, step)) {
    apart<pay_and_make_specials<AnyPlay, Words>>(play, Step(step), Action(swap));
  } else {
    pay(play, step);
  }
  if (play.has(feature::rulebook)) close_chain(play);
}

}  // namespace tercet::engine
