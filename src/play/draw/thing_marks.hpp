// The small signs on a level's own pieces, covers and floors. Each function adds to a look of the
// thing's full size.
#pragma once

#include "play/draw/part.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

/// What never changes: what breaks it, how it behaves, and what it gives.
void add_trait_marks(Look& look, Piece piece, const LevelDesign& design);
/// Its layers, beside what drains them.
void add_count(Look& look, Piece piece, const LevelDesign& design);
/// One for each color of its `needs`, lit while that is still needed.
void add_lamps(Look& look, Piece piece, const LevelDesign& design);

}  // namespace tercet::play
