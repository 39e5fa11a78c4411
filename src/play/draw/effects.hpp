// Sparks, debris and floating points.
#pragma once

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

/// The cells that blasts have just hit light up, under the pieces.
void draw_flashes(DrawList& list, const BoardLayout& board, const LiveGame& live);
void draw_particles(DrawList& list, const Layout& layout, const LiveGame& live);
void draw_points(DrawList& list, const Layout& layout, const LiveGame& live);

}  // namespace tercet::play
