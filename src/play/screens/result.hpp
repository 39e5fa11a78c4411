// The card that covers the board with a game's result.
#pragma once

#include <vector>

#include "play/draw/layout.hpp"
#include "play/screens/venue.hpp"

namespace tercet::play {

std::vector<Button> result_buttons(const Layout& layout, const LiveGame& live, const Venue& venue);
/// Without its buttons.
void draw_result(DrawList& list, const Layout& layout, const LiveGame& live, const Venue& venue,
                 const Award& award);

}  // namespace tercet::play
