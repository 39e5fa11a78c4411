// `hint`, for a caller that asks about many positions of one level.
#pragma once

#include <vector>

#include "lab/critic.hpp"
#include "tercet/bot.hpp"

namespace tercet::lab {

// The game must be going on.
std::vector<Move> rank_moves(Game game, const Critic& critic, const HintOptions& options);

}  // namespace tercet::lab
