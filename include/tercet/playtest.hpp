// Bots play a level many times, to tell how hard it is.
#pragma once

#include <cstdint>

#include "tercet/level.hpp"

namespace tercet {

enum class Bot : std::uint8_t { random };

struct PlaytestOptions {
  Bot bot = Bot::random;
  std::uint64_t games = 1000;
  std::uint64_t seed = 0;
  int threads = 1;     ///< Changes how long it takes, and nothing else.
  int move_cap = 500;  ///< Where a game without a move limit stops, as unfinished.
};

struct Interval {
  double low = 0;
  double high = 1;
};

/// Counts only, so results add up exactly.
struct PlaytestResult {
  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  std::uint64_t stuck = 0;
  std::uint64_t unfinished = 0;
  std::uint64_t moves_played = 0;
  std::uint64_t legal_swaps = 0;  ///< Summed over the moves played, like the next two.
  std::uint64_t cleared = 0;
  std::uint64_t steps = 0;
  std::uint64_t shuffles = 0;

  double win_rate() const;
  /// Wilson's 95% interval of the win rate.
  Interval interval() const;

  PlaytestResult& operator+=(const PlaytestResult& other);
  friend bool operator==(const PlaytestResult&, const PlaytestResult&) = default;
};

/// Game n depends only on the level, the bot, the seed and n.
PlaytestResult playtest(const Level& level, const PlaytestOptions& options);

}  // namespace tercet
