// The window: it passes time and input to the play layer, and paints what comes back.
#pragma once

#include <optional>

#include "art.hpp"
#include "level_watch.hpp"
#include "play/app.hpp"

namespace tercet::desktop {

/// Returns when the player quits. Throws if there is no display, or if an asset is missing.
/// It fills in the opening's save, and keeps progress only if that has a campaign.
void run_window(play::Opening opening, const Art& art, std::optional<LevelWatch> watch);

}  // namespace tercet::desktop
