// How a level's own pieces, covers and floors look. Each prefers a theme's picture of its name and
// layers, then one of its name, then a built-in one of its name and kind, and else shows its
// traits.
#pragma once

#include <array>
#include <string>

#include "play/draw/part.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

/// At its full size, in which a cell is one wide.
Look thing_look(Piece piece, const LevelDesign& design);
/// One cell wide, and with no marks but its lamps.
Look thing_icon(int row, const LevelDesign& design);
/// The theme's picture of its name and the built-in one, either of which a host may lack.
std::array<std::string, 2> thing_pictures(int row, const LevelDesign& design);
Rgb thing_tint(int row, const LevelDesign& design);

}  // namespace tercet::play
