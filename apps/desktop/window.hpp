// The window: it passes time and input to the play layer, and paints what comes back.
#pragma once

#include <filesystem>

#include "play/app.hpp"

namespace tercet::desktop {

/// Returns when the player quits. Throws if there is no display, or if an asset is missing.
void run_window(play::Opening opening, const std::filesystem::path& assets);

}  // namespace tercet::desktop
