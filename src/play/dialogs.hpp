// The two cards that cover the board: a game's result, and the list of modes.
#pragma once

#include <span>
#include <vector>

#include "play/button.hpp"
#include "play/layout.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

std::vector<Button> result_buttons(const Layout& layout, const LiveGame& live);
/// Without its buttons, like `draw_modes`.
void draw_result(DrawList& list, const Layout& layout, const LiveGame& live);

/// One for each level, then the one that closes the list.
std::vector<Button> mode_buttons(const Layout& layout, std::span<const Level> levels);
void draw_modes(DrawList& list, const Layout& layout, std::span<const Level> levels);

}  // namespace tercet::play
