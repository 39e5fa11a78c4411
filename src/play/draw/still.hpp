// A game's position as it stands, for pictures that do not move.
#pragma once

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// All that lies on the board's tiles.
void draw_still(DrawList& list, const BoardLayout& board, const Game& game);

}  // namespace tercet::play
