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
    const int gems = (taken >> color & 1) != 0 ? 0 : count(play, play.board.of_color(color));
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

// The part that depends on the origin alone.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> cells_around(const AnyPlay& play, int area, Slot origin) {
  return play.level.areas.around(area, origin) & play.level.cells;
}

// `color_of` is given each hue of the area in turn, and returns a color or `no_color`.
template <class AnyPlay, class ColorOf>
CellsOf<AnyPlay> cells_in(const AnyPlay& play, int place, Slot origin, ColorOf color_of) {
  const Area& area = play.level.specials.areas[place];
  auto cells = cells_around(play, place, origin);
  for (const Hue hue : area.colors)
    if (const int color = color_of(hue); color != no_color)
      cells |= play.board.of_color(color) & ~faded(play);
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
                          : kind != Thing::Kind::points && (play.chain->hit_rows >> which & 1) != 0;
  return !is_hit && play.board.moves_spent % effect.every == 0;
}

}  // namespace tercet::engine
