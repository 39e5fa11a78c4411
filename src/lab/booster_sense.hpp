// When a bot spends a booster, and where. Like a player who has paid for them, it keeps them until
// the game is about to be lost.
#pragma once

#include <optional>
#include <vector>

#include "lab/aids.hpp"
#include "lab/critic.hpp"
#include "lab/watch.hpp"

namespace tercet::lab {

// Takes the booster off the stocks. None if the game is safe for now, or if none would help.
std::optional<Move> pick_booster(const Game& game, bool is_last_move,
                                 std::vector<BoosterStock>& stocks, const Critic& critic,
                                 engine::Random& random, Watch& watch);

}  // namespace tercet::lab
