// Checks a theme before the window opens, so that a bad picture cannot end a game halfway.
#pragma once

#include "rasterizer.hpp"

namespace tercet::desktop {

/// Throws `cli::BadInput` unless the theme has SVG files, and each replaces a sprite and draws.
void check_theme(const Art& art);

}  // namespace tercet::desktop
