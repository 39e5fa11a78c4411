// The window: it passes time and input to the play layer, and paints what comes back.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::desktop {

/// Returns when the player quits. Throws if there is no display, or if an asset is missing.
void run_window(std::vector<Level> levels, std::uint64_t seed, const std::filesystem::path& assets);

}  // namespace tercet::desktop
