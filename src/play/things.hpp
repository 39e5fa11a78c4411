// Questions about a level's own pieces, covers and floors, which are all called things here.
#pragma once

#include <string>
#include <vector>

#include "play/geometry.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// In cells. A gem has one.
Size size_of(Piece piece, const LevelDesign& design);
/// From the center of its top left cell to its middle.
Point middle_offset(Piece piece, const LevelDesign& design);
std::vector<Cell> cells_of(Piece piece, Cell corner, const LevelDesign& design);

/// The whole of what the cell holds in that tier, also if it holds only a part.
Piece whole_on(Cell cell, Tier tier, const Game& game);
/// A lock or a cover holds the cell's piece in place.
bool is_held(Cell cell, const Game& game);
bool hides(Piece cover, const LevelDesign& design);
bool is_hidden(Cell cell, const Game& game);

/// What marks both ends of the level's portal at that place: `A` to `Z`, and then numbers.
std::string portal_label(int pair);

/// The colors that it still needs, in order.
std::vector<Color> needs_of(Piece piece, const LevelDesign& design);
/// Whether the piece is of that color, special, row of `pieces` or family.
bool answers_to(Piece piece, const std::string& word, const LevelDesign& design);

}  // namespace tercet::play
