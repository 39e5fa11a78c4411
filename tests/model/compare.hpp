// Plays the engine against the model.
#pragma once

#include <cstdint>
#include <string>

#include "model/state.hpp"
#include "tercet/level.hpp"

namespace tercet::model {

struct Comparison {
  // Empty if they agreed. Otherwise the level, the seed, the moves and both positions.
  std::string disagreement{};
  int moves = 0;
  Coverage coverage{};
};

// A build of the engine is a width and a processor path. With `one`, the game's seed picks it.
enum class Builds : std::uint8_t { every, one };

// One game of random moves, which each build plays silent, with ids and with events. It stops early
// once the game has taken a great effort.
Comparison compare_game(const Level& level, std::uint64_t seed, int most_moves,
                        Builds builds = Builds::every);

// Games on the levels from `first_seed` up, until `moves` are played or one disagrees.
using LevelMaker = Level (*)(std::uint64_t seed);
Comparison compare_random_levels(LevelMaker make_level, std::uint64_t first_seed, int moves,
                                 Builds builds = Builds::every);

}  // namespace tercet::model
