// The frame of the board and its empty cells.
#pragma once

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

void draw_tray(DrawList& list, const Layout& layout, const LevelDesign& design);
/// The cells alone.
void draw_tiles(DrawList& list, const BoardLayout& board, const LevelDesign& design);

}  // namespace tercet::play
