// The cards that lead into a game and out of it.
#pragma once

#include <span>

#include "play/save/progress.hpp"
#include "play/screens/page.hpp"

namespace tercet::play {

/// What a campaign or daily level asks and teaches.
Page goal_page(Viewport window, const Words& words, const Progress& progress, const Deal& deal);
Page modes_page(Viewport window, const Words& words, const Progress& progress,
                std::span<const Level> modes);
/// `leave` is the way out of the game.
Page pause_page(Viewport window, const Words& words, const LevelDesign& design,
                const Button& leave);
/// Asks before a game is given up, for a `restart` or a `new_deal`.
Page restart_page(Viewport window, const Words& words, Action::Kind asked);

}  // namespace tercet::play
