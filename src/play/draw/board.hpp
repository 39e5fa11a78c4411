// The board with its pieces, marks and effects.
#pragma once

#include "play/board_input.hpp"
#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

void draw_board(DrawList& list, const Layout& layout, const LiveGame& live, const Scene& scene,
                const BoardInput& input);

}  // namespace tercet::play
