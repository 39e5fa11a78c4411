// The first screen: the game's name, its packs, and the ways into it.
#pragma once

#include "play/save/progress.hpp"
#include "play/screens/page.hpp"

namespace tercet::play {

Page title_page(Viewport window, const Words& words, const Progress& progress, bool has_modes);

}  // namespace tercet::play
