// The card that covers the board with a game's result.
#pragma once

#include <string>
#include <vector>

#include "play/draw/layout.hpp"
#include "play/screens/venue.hpp"

namespace tercet::play {

std::vector<Button> result_buttons(const Layout& layout, const LiveGame& live, const Venue& venue);
/// Without its buttons.
void draw_result(DrawList& list, const Layout& layout, const LiveGame& live, const Venue& venue,
                 const Award& award);
/// What the card adds to `standing_in_words`, for a screen reader.
std::string award_in_words(const LiveGame& live, const Award& award);

}  // namespace tercet::play
