// A still picture of a board, drawn as the game draws it. A cell is 100 units wide.
#pragma once

#include <string>

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "tercet/game.hpp"

namespace tercet::picture {

// For a picture that stands alone.
inline constexpr double pixels_per_unit = 0.4;

play::Size size_of(const LevelDesign& design);
play::BoardLayout layout_of(const LevelDesign& design);

// The tiles, under column letters and beside row numbers.
play::DrawList empty_board(const LevelDesign& design);
play::DrawList board_of(const Game& game);
// The same, over a rectangle that fills the picture, and without stand-ins.
play::DrawList backed_board(const Game& game);

// A whole SVG file, which needs no other.
std::string svg_document(const Game& game);

}  // namespace tercet::picture
