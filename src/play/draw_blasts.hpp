// Blasts under way: beams, rings, rays, flights and the hammer.
#pragma once

#include "play/draw_list.hpp"
#include "play/layout.hpp"
#include "play/scene.hpp"

namespace tercet::play {

void draw_blasts(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                 const Scene& scene);

}  // namespace tercet::play
