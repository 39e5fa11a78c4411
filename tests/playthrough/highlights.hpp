// What sets a turn apart from plain matching and falling, in a few words.
#pragma once

#include <string>
#include <vector>

#include "tercet/game.hpp"

namespace tercet::playthrough {

// Such as "blast row", "damage crate" or "portal": one for each time that it happens, in order.
// Last comes "spare NAME" for each fixed blocker that outlasts a blast on it or a match beside it.
std::vector<std::string> highlights(const Game& before, const Turn& turn, const Game& after);

}  // namespace tercet::playthrough
