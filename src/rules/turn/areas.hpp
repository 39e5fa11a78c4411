// The cells that an effect's area holds as the board stands.
#pragma once

#include "rules/turn/goals.hpp"

namespace tercet::engine {

inline constexpr int no_color = palette_size;

// Of those that are not `taken`, one bit each. `no_color` if no such gem is left.
template <class AnyPlay>
int commonest_color(const AnyPlay& play, unsigned taken) {
  int commonest = no_color;
  int most = 0;
  for (int color = 0; color < palette_size; ++color) {
    const int gems =
        (taken >> color & 1) != 0 ? 0 : count(play, play.board.of_color(color) & ~hidden(play));
    commonest = gems > most ? color : commonest;
    most = std::max(most, gems);
  }
  return commonest;
}

// What "own" or "partner" means for the piece on that slot, if there is one.
template <class AnyPlay>
Hue hue_on(const AnyPlay& play, Slot slot) {
  const bool has_color = slot != no_slot && (play.board.colored & ~faded(play)).has(slot);
  return has_color ? static_cast<Hue>(play.board.color.get(slot)) : Hue::commonest;
}

// The part that depends on the origin alone, if that is one cell and nothing stops a line.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> cells_around(const AnyPlay& play, int area, Slot origin) {
  auto cells = play.level.areas.around(area, origin);
  if (play.has(feature::rulebook) && play.level.specials.areas[area].beside)
    cells |= beside(play, CellsOf<AnyPlay>::of(origin));
  return cells & play.level.cells;
}

// The same in every case. Only a strike's lines can be stopped.
template <int Words>
Bits<Words> cells_in_full(const Play<Words>& play, int area, Origin origin, bool can_be_stopped);

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> cells_around(const AnyPlay& play, int area, Origin origin,
                                            bool is_strike) {
  const bool can_be_stopped = is_strike && play.has(feature::stoppers);
  if (can_be_stopped || (play.has(feature::objects) && origin.is_large()))
    return cells_in_full<AnyPlay::words>(play, area, origin, can_be_stopped);
  return cells_around(play, area, origin.slot);
}

// `color_of` is given each hue of the area in turn, and returns a color or `no_color`.
template <class AnyPlay, class ColorOf>
CellsOf<AnyPlay> cells_in(const AnyPlay& play, int place, Origin origin, bool is_strike,
                          ColorOf color_of) {
  const Area& area = play.level.specials.areas[place];
  auto cells = cells_around(play, place, origin, is_strike);
  for (const Hue hue : area.colors)
    if (const int color = color_of(hue); color != no_color)
      cells |= play.board.of_color(color) & ~faded(play) & ~hidden(play);
  if (play.has(feature::rulebook))
    for (const Thing thing : area.things) cells |= holders(play.board, thing);
  return cells;
}

// Whether its `every` and `unless` let it run now.
template <class AnyPlay>
bool is_due(const AnyPlay& play, const Effect& effect) {
  if (!play.has(feature::rulebook) || !effect.is_conditional) return true;
  const auto [kind, which] = effect.unless;
  const bool is_hit = kind == Thing::Kind::specials
                          ? (play.chain->hit_specials & which) != 0
                          : (play.chain->hit_rows & rows_of(effect.unless)) != 0;
  return !is_hit && play.board.moves_spent % effect.every == 0;
}

}  // namespace tercet::engine
