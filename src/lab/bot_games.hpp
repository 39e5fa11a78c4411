// Bots at play, on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "tercet/game.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

// The games numbered from `first` up to, but not including, `end`.
struct GameRange {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

// Plays the ranges that `next_range` gives, until one is empty.
PlaytestResult play_games(const Level& level, const PlaytestOptions& options,
                          const std::function<GameRange()>& next_range);

// The swap that a bot would play; none if the game has ended.
std::optional<Swap> choose_swap(Game game, Bot bot, std::uint64_t seed,
                                int simulations = PlaytestOptions{}.simulations);

}  // namespace tercet::lab
