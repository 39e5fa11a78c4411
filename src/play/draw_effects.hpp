// Sparks, debris and floating points.
#pragma once

#include "play/draw_list.hpp"
#include "play/layout.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

void draw_effects(DrawList& list, const Layout& layout, const LiveGame& live);

}  // namespace tercet::play
