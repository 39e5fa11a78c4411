// Specials going off, alone and in chains. What each does comes from the level's table.
#pragma once

#include "rules/turn/flyers.hpp"

namespace tercet::engine {

// The cells that a list of effects speaks of.
struct Firing {
  Slot origin;
  Slot own = origin;
  Slot partner = no_slot;
  Slot sender = origin;  // Where a view shows it coming from.
  bool flown = false;    // A flyer brought it to the origin.
};

template <class AnyPlay, int Words>
void run_effects(AnyPlay& play, Strike<Words>& strike, const Effects& effects, Firing firing);
template <class AnyPlay, int Words>
void fire_chain(AnyPlay& play, Strike<Words>& strike);

template <class AnyPlay, int Words>
void blast(AnyPlay& play, Strike<Words>& strike, Bits<Words> cells, Shape shape, Firing firing) {
  strike.blasted |= cells;
  report(play, [&](Recorder& recorder) {
    recorder.blasted(shape, Bits<Words>::cell_of(firing.sender),
                     Bits<Words>::cell_of(firing.origin), cell_list(cells), firing.flown);
  });
}

// Of those that no blast has taken in this step. `palette_size` if no gem is left.
template <class AnyPlay, int Words>
int commonest_color(const AnyPlay& play, const Strike<Words>& strike) {
  int commonest = palette_size;
  int most = 0;
  for (int color = 0; color < palette_size; ++color) {
    const int gems =
        (strike.colors_taken >> color & 1) != 0 ? 0 : count(play, play.board.of_color(color));
    commonest = gems > most ? color : commonest;
    most = std::max(most, gems);
  }
  return commonest;
}

// The kinds take turns, in reading order.
template <int Words>
void convert(Play<Words>& play, Bits<Words> gems, Kinds kinds);

template <class AnyPlay, int Words>
void blast_color(AnyPlay& play, Strike<Words>& strike, const Effect& effect, Firing firing) {
  const auto& board = play.board;
  const SpecialTable& table = play.level.specials;
  const int color = table.areas[effect.area].color == Area::Hue::partner
                        ? board.color.get(firing.partner)
                        : commonest_color(play, strike);
  if (color == palette_size) return;
  const Bits<Words> cells = board.of_color(color);
  if (effect.kind == Effect::Kind::convert)
    convert(play.general(), cells & board.plain_unlocked(),
            table.of_family(table[board.special_on(firing.partner)].family));
  strike.colors_taken |= 1U << color;
  strike.blasted |= cells;
  report(play, [&](Recorder& recorder) {
    recorder.blasted_color(Bits<Words>::cell_of(firing.own), static_cast<Color>(color),
                           cell_list(cells));
  });
}

template <class AnyPlay, int Words>
void fly(AnyPlay& play, Strike<Words>& strike, const Effect& effect, Firing firing) {
  for (int flyer = 0; flyer < effect.flyers; ++flyer) {
    // What one flyer sets off fires before the next flies.
    if (flyer > 0) fire_chain(play, strike);
    const Slot target = flyer_target(play, strike);
    const bool flies = target != no_slot;
    if (flies)
      blast(play, strike, Bits<Words>::of(target), Shape::flight,
            {.origin = target, .sender = firing.sender});
    if (effect.carries_partner)
      run_effects(play, strike, play.level.specials[play.board.special_on(firing.partner)].does,
                  {.origin = flies ? target : firing.origin,
                   .own = firing.partner,
                   .sender = firing.partner,
                   .flown = flies});
  }
}

template <class AnyPlay, int Words>
TERCET_NOINLINE void run_effects(AnyPlay& play, Strike<Words>& strike, const Effects& effects,
                                 Firing firing) {
  const auto& level = play.level;
  for (const Effect& effect : effects) {
    if (effect.kind == Effect::Kind::fly) {
      fly(play, strike, effect, firing);
    } else if (const Area& area = level.specials.areas[effect.area];
               area.color == Area::Hue::none) {
      blast(play, strike, level.areas.around(effect.area, firing.origin) & level.cells, area.shape,
            firing);
    } else {
      blast_color(play, strike, effect, firing);
    }
  }
}

// Fires every special that the strike clears, and all that those clear in turn.
template <class AnyPlay, int Words>
TERCET_NOINLINE void fire_chain(AnyPlay& play, Strike<Words>& strike) {
  using Cells = Bits<Words>;
  const auto& board = play.board;
  const Cells live = board.special.nonzero() & ~locked(play);
  const Cells flying = board.specials_of(play.level.kinds.flying);
  while (true) {
    const Cells due = live & (strike.matched | strike.blasted) & ~strike.spent;
    if (due.none()) return;
    // Flyers go last, so that they do not waste themselves on a cell that is hit anyway.
    const Cells grounded = due & ~flying;
    const Slot slot = (grounded | due.only_if(grounded.none())).lowest();
    strike.spent |= Cells::of(slot);
    strike.fired |= Cells::of(slot);
    report(play, [&](Recorder& recorder) { recorder.fired(Cells::cell_of(slot)); });
    run_effects(play, strike, play.level.specials[board.special_on(slot)].does, {slot});
  }
}

}  // namespace tercet::engine
