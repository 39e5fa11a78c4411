// Blasts under way: beams, rings, rays, sparks, flights and the hammer.
#pragma once

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "play/motion/scene.hpp"

namespace tercet::play {

void draw_blasts(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                 const Scene& scene);

}  // namespace tercet::play
