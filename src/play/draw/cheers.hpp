// Words over the board, and the fireworks and confetti of a win.
#pragma once

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

/// With reduced motion, only the words.
void draw_cheers(DrawList& list, const Layout& layout, const LiveGame& live, const Scene& scene);

}  // namespace tercet::play
