// Measures the engine's work without a clock, so that a limit on it falls alike everywhere.
#pragma once

#include <cstdint>

#include "tercet/game.hpp"

namespace tercet::engine {

// Like `Game::play`, and adds to `effort` about one for each cell that the move makes it test.
Turn play_metered(Game& game, const Move& move, std::int64_t& effort);

}  // namespace tercet::engine
