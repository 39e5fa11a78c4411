// A level's goals, each as an icon and what remains of it.
#pragma once

#include "play/draw_list.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

void draw_goals(DrawList& list, const LevelDesign& design,
                const std::vector<std::int64_t>& remaining, Box room);

}  // namespace tercet::play
