// Bots at play, on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "tercet/game.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

// The games from `first` up to, but not including, `end`, counted from the options' first game.
struct GameRange {
  std::uint64_t first = 0;
  std::uint64_t end = 0;
};

struct GameSource {
  // Takes the result of the last range, which at first has no games, and gives the next.
  std::function<GameRange(PlaytestResult last)> next_range;
  // Asked every few milliseconds, also in mid-game, with the games of this range that are done.
  // After a no, the game in hand is dropped and the range ends there.
  std::function<bool(std::uint64_t played)> should_go_on;
};

// Plays ranges until one is empty.
void play_games(const Level& level, const PlaytestOptions& options, const GameSource& source);

// The move that a bot would play; none if the game has ended.
std::optional<Move> choose_move(Game game, Bot bot, std::uint64_t seed,
                                int simulations = PlaytestOptions{}.simulations);

// The moves that the skilled bot or the expert would try out, the best first. The game must be
// going on.
std::vector<Move> deliberated_moves(Game game, Bot bot, std::uint64_t seed, int simulations);

}  // namespace tercet::lab
