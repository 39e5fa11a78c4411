// The first screen: the game's name, and the ways into it.
#pragma once

#include "play/save/progress.hpp"
#include "play/screens/page.hpp"

namespace tercet::play {

Page title_page(Size window, const Progress& progress);

}  // namespace tercet::play
