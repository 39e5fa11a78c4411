// Checks a theme before the window opens, so that a bad picture cannot end a game halfway.
#pragma once

#include "rasterizer.hpp"

namespace tercet::desktop {

/// Throws `cli::BadInput` unless the theme has SVG files, and each draws, and either replaces a
/// sprite or is named as a picture for a level's own special, piece or booster.
void check_theme(const Art& art);

}  // namespace tercet::desktop
