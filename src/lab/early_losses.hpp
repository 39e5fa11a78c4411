// Games that a fuse or a dead board ends, which no move limit could save.
#pragma once

#include <string>

#include "tercet/playtest.hpp"

namespace tercet::lab {

// Whether they are most of the games that were not won.
bool mostly_lost_early(const PlaytestResult& result);

// A sentence with their share of all games, by cause. Empty if there are none.
std::string describe_early_losses(const PlaytestResult& result);

// A sentence on what to change, for the commoner cause.
std::string advise_on_early_losses(const LevelDesign& design, const PlaytestResult& result);

}  // namespace tercet::lab
