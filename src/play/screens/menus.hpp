// The cards that a player chooses from.
#pragma once

#include <span>

#include "play/save/progress.hpp"
#include "play/screens/page.hpp"

namespace tercet::play {

/// What a campaign or daily level asks and teaches. `start` deals it afresh.
Page goal_page(Size window, const Progress& progress, const Deal& deal, Action start);
Page modes_page(Size window, const Progress& progress, std::span<const Level> modes);
/// `leave` is the way out of the game.
Page pause_page(Size window, const LevelDesign& design, const Button& leave);
Page settings_page(Size window, const Settings& settings);

/// After one press of a row of the settings.
Settings changed(Settings settings, Action::Kind row);

}  // namespace tercet::play
