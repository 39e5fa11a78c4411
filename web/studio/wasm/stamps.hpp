// Painting large pieces, covers and floors, each of which is laid whole or not at all.
#pragma once

#include <vector>

#include "paint.hpp"
#include "tercet/level.hpp"

namespace tercet::studio {

// Lays `piece` side by side along the stroke and its images, with its top left cell on the
// stroke's. Near an edge it moves in. In a box or a filled area it stays inside.
void stamp(LevelDesign& design, const Stroke& stroke, Piece piece);

}  // namespace tercet::studio
