// When a playtest has played enough, for whoever shares its games out.
#pragma once

#include <cstdint>

#include "tercet/playtest.hpp"

namespace tercet::lab {

// How many games to have played in all before asking again; `so_far.games` once it is over.
// The numbers are fixed, so the way that games are shared out cannot move the stop.
std::uint64_t next_checkpoint(const PlaytestOptions& options, const PlaytestResult& so_far);

}  // namespace tercet::lab
