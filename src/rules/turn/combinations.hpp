// What two specials, or a prism and a gem, do when they are swapped.
#pragma once

#include <utility>

#include "rules/turn/blasts.hpp"

namespace tercet::engine {

// For two loose pieces.
template <class AnyPlay, int Words>
bool combines(const AnyPlay& play, Bits<Words> both) {
  if (!play.has(feature::specials)) return false;
  const auto& board = play.board;
  const Bits<Words> prisms = board.prisms() & both;
  const Bits<Words> able = board.special.nonzero() | board.colored.only_if(prisms.any());
  return (both & ~able).none();
}

template <class AnyPlay, int Words>
void transform(AnyPlay& play, Bits<Words> gems, Special special) {
  auto& board = play.board;
  board.fuse.clear(gems);
  if (special == Special::row || special == Special::column) {
    bool clears_row = true;
    for (Bits<Words> rest = gems; rest.any(); clears_row = !clears_row) {
      const auto gem = Bits<Words>::of(rest.first());
      board.special.set(gem, static_cast<int>(clears_row ? Special::row : Special::column));
      rest ^= gem;
    }
  } else {
    board.special.set(gems, static_cast<int>(special));
  }
  if (Recorder* recorder = play.recorder())
    for (const Cell cell : in_reading_order(gems)) recorder->transformed(cell);
}

// The pieces have swapped already.
template <class AnyPlay, int Words>
TERCET_NOINLINE Strike<Words> combine(AnyPlay& play, const SwapCells<Words>& swapped) {
  using Cells = Bits<Words>;
  const auto& board = play.board;
  const Slot center = swapped.to.lowest();
  // In the order of `Special`, so that each pair has one case below.
  Slot lesser = swapped.from.lowest();
  Slot greater = center;
  if (board.special.get(lesser) > board.special.get(greater)) std::swap(lesser, greater);
  const auto weak = static_cast<Special>(board.special.get(lesser));
  const auto strong = static_cast<Special>(board.special.get(greater));
  const bool recolors = strong == Special::prism && weak != Special::prism;

  Strike<Words> strike;
  strike.blasted = strike.spent = swapped.from | swapped.to;
  strike.fired = recolors ? Cells::of(greater) : strike.spent;
  if (Recorder* recorder = play.recorder())
    for (const Slot slot : {center, swapped.from.lowest()})
      recorder->combined(Cells::cell_of(slot), Cells::cell_of(center), strike.fired.has(slot));

  if (recolors) {
    const int color = board.color.get(lesser);
    if (weak != Special::none)
      transform(play, board.of_color(color) & board.plain_unlocked(), weak);
    blast_color(play, strike, greater, color);
  } else if (strong == Special::prism) {
    blast(play, strike, Shape::board, center, center);
  } else if (weak == Special::flyer) {
    for (int flyer = 0; flyer < 3; ++flyer) {
      fly(play, strike, center);
      fire_chain(play, strike);
    }
  } else if (strong == Special::flyer) {
    blast(play, strike, blast_shape(weak), lesser, fly(play, strike, center));
  } else if (strong == Special::bomb) {
    blast(play, strike, weak == Special::bomb ? Shape::wide_area : Shape::wide_cross, center,
          center);
  } else {
    blast(play, strike, Shape::cross, center, center);
  }
  return strike;
}

}  // namespace tercet::engine
