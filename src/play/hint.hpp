// The move that the game suggests to a player who has paused.
#pragma once

#include <optional>

#include "tercet/game.hpp"

namespace tercet::play {

/// The move that clears or matches the most gems, or none if no move gains any. It gives away
/// neither the refills nor what covers hide.
std::optional<Move> best_move(const Game& game);

}  // namespace tercet::play
