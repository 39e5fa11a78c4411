// What surrounds the board: the scenery, the title and the cards.
#pragma once

#include <string>

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

void draw_scenery(DrawList& list, const Layout& layout);
/// Reads the score, moves and goals from `shown`, so that they keep pace with the board.
void draw_counters(DrawList& list, const Layout& layout, const LiveGame& live,
                   const Position& shown);
/// Those cards, the title, and the cards behind the buttons.
void draw_hud(DrawList& list, const Layout& layout, const LiveGame& live, const Position& shown,
              const std::string& heading);

}  // namespace tercet::play
