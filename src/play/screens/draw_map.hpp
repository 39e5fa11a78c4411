// The map as a page: the road, an island for each level, and the player's stars and boosters.
#pragma once

#include "play/save/progress.hpp"
#include "play/screens/map_layout.hpp"
#include "play/screens/page.hpp"

namespace tercet::play {

/// `marked` is the level that confirming would open.
Page map_page(const Words& words, const MapLayout& map, const Progress& progress, int marked);
/// Without its box.
Button level_button(const Words& words, const Progress& progress, int level);

}  // namespace tercet::play
