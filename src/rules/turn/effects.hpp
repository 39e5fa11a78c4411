// Specials going off, alone and in chains. What each does comes from the level's table.
//
// A level with a rulebook's keys fires them from a queue. For the predefined specials alone no
// order changes the outcome, so there they fire as the bits come, which is quicker.
#pragma once

#include "rules/turn/areas.hpp"
#include "rules/turn/flyers.hpp"
#include "rules/turn/hits.hpp"

namespace tercet::engine {

// NOLINTBEGIN(misc-no-recursion): only predefined flyers recurse, and at most twice.

template <class AnyPlay, int Words>
void run_script(AnyPlay& play, Strike<Words>& strike, const Script& script, Firing firing);
template <class AnyPlay, int Words>
void fire_chain(AnyPlay& play, Strike<Words>& strike);

// Queues those of the specials that are not spent.
template <class AnyPlay, int Words>
TERCET_INLINE void queue_specials(AnyPlay& play, Strike<Words>& strike, Bits<Words> cells) {
  cells &= ~strike.spent;
  if (cells.none()) return;
  strike.spent |= cells;
  if (count(play, cells) == 1) return play.chain->specials.push(cells.lowest());
  in_reading_order(cells, [&](Slot slot) { play.chain->specials.push(slot); });
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> fired_by_hits(const AnyPlay& play) {
  return play.board.special.nonzero() & ~locked(play) & ~immune(play);
}

// The specials that fire by themselves in the next step.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> restless(const AnyPlay& play) {
  if (!play.has(feature::rulebook)) return {};
  return specials_of(play, play.level.kinds.restless) & ~locked(play);
}

// Whether there is a next step even if nothing matches.
template <class AnyPlay>
TERCET_INLINE bool has_waiting_strikes(const AnyPlay& play) {
  return restless(play).any() || (play.has(feature::objects) && play.chain->held.any());
}

// Lands the strikes that pieces made in the step before.
template <int Words>
void release_held(Play<Words>& play, Strike<Words>& strike);

// Starts a step's chain. `set_off` are the specials that the move itself fires.
template <class AnyPlay, int Words>
Strike<Words> open_chain(AnyPlay& play, Strike<Words> strike, Bits<Words> set_off = {}) {
  if (!play.has(feature::rulebook)) {
    strike.blasted |= set_off;
    return strike;
  }
  const Bits<Words> by_themselves = restless(play);
  report(play, [&](Recorder& recorder) {
    for (const Cell cell : cell_list(by_themselves & ~set_off & ~strike.spent))
      recorder.set_off(cell, Cause::turn);
  });
  queue_specials(play, strike, set_off);
  queue_specials(play, strike, by_themselves);
  queue_specials(play, strike, strike.matched & fired_by_hits(play));
  if (play.has(feature::objects) && play.chain->held.any()) {
    Strike<Words> escaping = strike;
    release_held(play.general(), escaping);
    return escaping;
  }
  return strike;
}

template <class AnyPlay, int Words>
TERCET_INLINE void cover(AnyPlay& play, Strike<Words>& strike, Bits<Words> cells, Firing firing) {
  if (play.has(feature::objects)) {
    const auto& objects = play.board.objects;
    if ((cells &
         (objects.cells(Tier::cover) | objects.cells(Tier::piece) | objects.cells(Tier::floor)))
            .any())
      tally_blast(play.general(), strike, cells);
    if (play.has(feature::carried_floors) && firing.own != no_slot)
      play.chain->carriers.add(firing.own, cells);
  }
  strike.blasted |= cells;
  if (!play.has(feature::rulebook)) return;
  queue_specials(play, strike, cells & fired_by_hits(play));
  if (play.has(feature::each_hit)) count_blast(play.general(), cells);
}

template <class AnyPlay, int Words>
void report_blast(AnyPlay& play, Bits<Words> cells, Shape shape, Firing firing) {
  report(play, [&](Recorder& recorder) {
    recorder.blasted(shape, Bits<Words>::cell_of(firing.sender),
                     Bits<Words>::cell_of(firing.origin.slot), cell_list(cells), firing.flown);
  });
}

template <class AnyPlay, int Words>
void blast(AnyPlay& play, Strike<Words>& strike, Bits<Words> cells, Shape shape, Firing firing) {
  cover(play, strike, cells, firing);
  report_blast(play, cells, shape, firing);
}

// Turns the free gems among `cells` that the step does not cover yet.
template <int Words>
void convert(Play<Words>& play, const Strike<Words>& strike, Bits<Words> cells,
             const Effect& effect, Firing firing);

// The gems that it clears damage what is beside them.
template <class AnyPlay, int Words>
void hit_as_match(AnyPlay& play, Strike<Words>& strike, Bits<Words> cells) {
  if (!play.has(feature::blockers | feature::objects)) return;
  const Bits<Words> gems = cells & cleared_by(play, strike) & play.board.colored & ~faded(play);
  strike.from_side |= hit_from_side(play, gems);
  if (play.has(feature::each_hit)) count_sides_of_gems(play.general(), gems);
  if (play.has(feature::objects)) tally_sides(play.general(), gems);
}

// A `blast` or a `convert` whose area may depend on the position.
template <class AnyPlay, int Words>
TERCET_NOINLINE void strike_area(AnyPlay& play, Strike<Words>& strike, const Effect& effect,
                                 Firing firing) {
  const Shape shape = play.level.specials.areas[effect.area].shape;
  int color = no_color;
  const Bits<Words> cells = cells_in(play, effect.area, firing.origin, true, [&](Hue hue) {
    if (hue == Hue::own || hue == Hue::partner)
      hue = hue_on(play, hue == Hue::own ? firing.own : firing.partner);
    color =
        hue == Hue::commonest ? commonest_color(play, strike.colors_taken) : static_cast<int>(hue);
    strike.colors_taken |= 1U << color;
    return color;
  });
  if (shape == Shape::color && color == no_color) return;
  if (effect.kind == Effect::Kind::convert) convert(play.general(), strike, cells, effect, firing);
  cover(play, strike, cells, firing);
  if (effect.as_match) hit_as_match(play, strike, cells);
  if (shape != Shape::color) return report_blast(play, cells, shape, firing);
  report(play, [&](Recorder& recorder) {
    const Slot source = firing.flown || firing.own == no_slot ? firing.sender : firing.own;
    recorder.blasted_color(Bits<Words>::cell_of(source),
                           Bits<Words>::cell_of(firing.flown ? firing.origin.slot : source),
                           static_cast<Color>(color), cell_list(cells), firing.flown);
  });
}

template <class AnyPlay, int Words>
TERCET_NOINLINE void land(AnyPlay& play, Strike<Words>& strike, Flyer flyer) {
  const auto& [effect, firing] = flyer;
  const SpecialTable& table = play.level.specials;
  const Script* cargo = nullptr;
  Firing landing = firing;
  if (effect->cargo == Effect::Cargo::effects) cargo = &table.cargoes[effect->does];
  if (effect->cargo == Effect::Cargo::partner) {
    cargo = &table[special_on(play, firing.partner)].does;
    landing = {.origin = firing.origin, .own = firing.partner, .sender = firing.partner};
  }
  const Slot start = firing.flown ? firing.origin.slot : firing.sender;
  if (play.has(feature::rulebook))
    report(play, [&](Recorder& recorder) { recorder.launched(Bits<Words>::cell_of(start)); });

  const Slot target = flyer_target(play, strike, cargo);
  landing.flown = target != no_slot;
  if (landing.flown) {
    landing.origin = {target};
    if (play.has(feature::rulebook)) play.chain->aimed_at |= Bits<Words>::of(target);
    if (!cargo) cover(play, strike, Bits<Words>::of(target), firing);
    report_blast(play, Bits<Words>::of(target), Shape::flight,
                 {.origin = {target}, .sender = start});
  }
  if (cargo) run_script(play, strike, *cargo, landing);
}

template <class AnyPlay, int Words>
void send_flyers(AnyPlay& play, Strike<Words>& strike, const Effect& effect, Firing firing) {
  for (int flyer = 0; flyer < effect.count; ++flyer) {
    if (play.has(feature::rulebook)) {
      if (play.chain->flyers.is_full()) return;
      play.chain->flyers.push({&effect, firing});
    } else {
      // What one flyer sets off fires before the next flies.
      if (flyer > 0) fire_chain(play, strike);
      land(play, strike, {&effect, firing});
    }
  }
}

template <class AnyPlay, int Words>
TERCET_INLINE void make_strike(AnyPlay& play, Strike<Words>& strike, const Effect& effect,
                               Firing firing) {
  if (effect.is_plain_blast) {
    blast(play, strike, cells_around(play, effect.area, firing.origin, true),
          play.level.specials.areas[effect.area].shape, firing);
  } else if (effect.kind == Effect::Kind::fly) {
    send_flyers(play, strike, effect, firing);
  } else {
    strike_area(play, strike, effect, firing);
  }
}

template <class AnyPlay, int Words>
TERCET_NOINLINE void run_script(AnyPlay& play, Strike<Words>& strike, const Script& script,
                                Firing firing) {
  if (play.has(feature::rulebook)) spend_scans(play, script.scans);
  for (const Effect& effect : script.effects) {
    if (play.has(feature::rulebook) && !effect.is_strike()) {
      if (!play.chain->changes.is_full())
        play.chain->changes.push(
            {&effect, firing.origin, hue_on(play, firing.own), hue_on(play, firing.partner)});
    } else if (is_due(play, effect)) {
      make_strike(play, strike, effect, firing);
    }
  }
}

template <class AnyPlay, int Words>
TERCET_INLINE void fire(AnyPlay& play, Strike<Words>& strike, Slot slot) {
  strike.fired |= Bits<Words>::of(slot);
  report(play, [&](Recorder& recorder) { recorder.fired(Bits<Words>::cell_of(slot)); });
  run_script(play, strike, play.level.specials[special_on(play, slot)].does, {{slot}});
}

// Fires every special that the strike sets off, and all that those set off in turn. Flyers go last,
// so that they do not waste themselves on a cell that is hit anyway.
template <class AnyPlay, int Words>
TERCET_NOINLINE void fire_chain(AnyPlay& play, Strike<Words>& strike) {
  using Cells = Bits<Words>;
  if (play.has(feature::rulebook)) {
    Chain<Words>& chain = *play.chain;
    while (true) {
      while (chain.specials.any()) fire(play, strike, chain.specials.pop());
      if (!chain.flyers.any()) return;
      land(play, strike, chain.flyers.pop());
    }
  }
  const Cells live = fired_by_hits(play);
  const Cells flying = specials_of(play, play.level.kinds.flying);
  while (true) {
    const Cells due = live & (strike.matched | strike.blasted) & ~strike.spent;
    if (due.none()) return;
    const Cells grounded = due & ~flying;
    const Slot slot = (grounded | due.only_if(grounded.none())).lowest();
    strike.spent |= Cells::of(slot);
    fire(play, strike, slot);
  }
}

// NOLINTEND(misc-no-recursion)

}  // namespace tercet::engine
