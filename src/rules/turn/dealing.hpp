// Colors gems so that the board has no match and a move. docs/determinism.md has the exact steps.
#pragma once

#include "rules/turn/legal_moves.hpp"

namespace tercet::engine {

// Gives gems without a color the next ones of the stream.
template <class AnyPlay>
void pour(AnyPlay& play, CellsOf<AnyPlay> blank) {
  auto& board = play.board;
  board.stream.template pour<typename AnyPlay::Cpu>(play.level.palette, blank, board.color);
  board.colored |= blank;
}

// The same, but each gem avoids a color that would put it in a match.
template <int Words>
void pour_with_care(Play<Words>& play, Bits<Words> blank);

// Colors `cells` afresh. Returns whether none of them is in a match.
template <class AnyPlay>
bool scatter(AnyPlay& play, CellsOf<AnyPlay> cells) {
  constexpr int plain_rounds = 8;
  constexpr int rounds = 40;
  auto redraw = cells;
  for (int round = 0; round <= rounds && redraw.any(); ++round) {
    play.board.unpaint(redraw);
    if (round <= plain_rounds) {
      pour(play, redraw);
    } else {
      pour_with_care(play.general(), redraw);
    }
    redraw = find_matches(play).cells & cells;
  }
  return redraw.none();
}

template <class AnyPlay>
bool deal_has_move(AnyPlay& play) {
  return find_legal_moves(play).any() || swaps_in_standing_matches(play.general()).any();
}

// Recolors `cells` around a move that it sets up, if it can.
template <int Words>
void plant_move(Play<Words>& play, Bits<Words> cells);

// Gives each digit a color of its own, and its gems that color.
template <int Words>
void color_digits(Play<Words>& play);

template <class AnyPlay>
void deal(AnyPlay& play, CellsOf<AnyPlay> cells) {
  constexpr int tries = 4;
  for (int attempt = 0; attempt < tries; ++attempt)
    if (scatter(play, cells) && deal_has_move(play)) return;
  plant_move(play.general(), cells);
}

// Returns whether the board now has no match and a move. If not, it is as it was.
template <int Words>
bool shuffle(Play<Words>& play);

}  // namespace tercet::engine
