// The buttons that stand beside the board.
#pragma once

#include <vector>

#include "play/draw/layout.hpp"
#include "play/live_game.hpp"
#include "play/screens/button.hpp"

namespace tercet::play {

/// `tool` is the booster that the player holds, or `swap`. A game that `pauses` has that button in
/// place of the one for the modes.
std::vector<Button> hud_buttons(const Layout& layout, const LiveGame& live, MoveKind tool,
                                bool pauses);

}  // namespace tercet::play
