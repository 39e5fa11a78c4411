// Specials going off, alone and in chains.
#pragma once

#include "rules/turn/flyers.hpp"

namespace tercet::engine {

template <int Words>
Bits<Words> blast_cells(Shape shape, Slot center) {
  using Cells = Bits<Words>;
  const Cells cross = Cells::row_of(center) | Cells::column_of(center);
  switch (shape) {
    case Shape::row: return Cells::row_of(center);
    case Shape::column: return Cells::column_of(center);
    case Shape::cross: return cross;
    case Shape::wide_cross: return widened(cross);
    case Shape::area: return widened(Cells::of(center));
    case Shape::wide_area: return widened(widened(Cells::of(center)));
    case Shape::board: return ~Cells{};
    default: return Cells::of(center);
  }
}

// Of a line gem or a bomb.
constexpr Shape blast_shape(Special special) {
  if (special == Special::bomb) return Shape::area;
  return special == Special::row ? Shape::row : Shape::column;
}

// A blast that the piece on `source` sets off around `center`.
template <class AnyPlay, int Words>
void blast(AnyPlay& play, Strike<Words>& strike, Shape shape, Slot source, Slot center) {
  const Bits<Words> cells = blast_cells<Words>(shape, center) & play.level.cells;
  strike.blasted |= cells;
  if (Recorder* recorder = play.recorder())
    recorder->blasted(shape, Bits<Words>::cell_of(source), Bits<Words>::cell_of(center),
                      in_reading_order(cells));
}

template <class AnyPlay, int Words>
void blast_color(AnyPlay& play, Strike<Words>& strike, Slot source, int color) {
  const Bits<Words> cells = play.board.of_color(color);
  strike.prism_colors |= 1U << color;
  strike.blasted |= cells;
  if (Recorder* recorder = play.recorder())
    recorder->blasted_color(Bits<Words>::cell_of(source), static_cast<Color>(color),
                            in_reading_order(cells));
}

template <class AnyPlay, int Words>
void fire_prism(AnyPlay& play, Strike<Words>& strike, Slot slot) {
  int commonest = 0;
  int most = 0;
  for (int color = 0; color < palette_size; ++color) {
    const int gems = count(play, play.board.of_color(color));
    if (gems <= most || (strike.prism_colors >> color & 1) != 0) continue;
    commonest = color;
    most = gems;
  }
  if (most > 0) blast_color(play, strike, slot, commonest);
}

// Returns where the flyer lands: on its target or, with none, where it was.
template <class AnyPlay, int Words>
Slot fly(AnyPlay& play, Strike<Words>& strike, Slot source) {
  const Bits<Words> target = flyer_target(play, strike);
  if (target.none()) return source;
  blast(play, strike, Shape::flight, source, target.lowest());
  return target.lowest();
}

// Fires every special that the strike clears, and all that those clear in turn.
template <class AnyPlay, int Words>
TERCET_NOINLINE void fire_chain(AnyPlay& play, Strike<Words>& strike) {
  using Cells = Bits<Words>;
  const auto& board = play.board;
  const Cells live = board.special.nonzero() & ~locked(play);
  const Cells flyers = board.specials(Special::flyer);
  while (true) {
    const Cells due = live & (strike.matched | strike.blasted) & ~strike.spent;
    if (due.none()) return;
    // Flyers go last, so that they do not waste themselves on a cell that is hit anyway.
    const Cells grounded = due & ~flyers;
    const Slot slot = (grounded.any() ? grounded : due).lowest();
    strike.spent |= Cells::of(slot);
    strike.fired |= Cells::of(slot);
    if (Recorder* recorder = play.recorder()) recorder->fired(Cells::cell_of(slot));
    switch (const auto special = static_cast<Special>(board.special.get(slot))) {
      case Special::flyer: fly(play, strike, slot); break;
      case Special::prism: fire_prism(play, strike, slot); break;
      default: blast(play, strike, blast_shape(special), slot, slot); break;
    }
  }
}

}  // namespace tercet::engine
