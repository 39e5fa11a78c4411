// Everything that outlasts the window, and its JSON text. See "The save" in docs/playing.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/geometry.hpp"
#include "play/settings.hpp"
#include "play/stock.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

inline constexpr int save_format_version = 2;
inline constexpr std::size_t max_save_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_save_results = 100'000;  ///< Of levels, and of modes.
/// Of the game in hand, which is left out of the save once it is over either.
inline constexpr std::size_t max_save_moves = 100'000;
inline constexpr std::int64_t max_save_effort = 100'000'000;
inline constexpr int max_day = 1'000'000;

/// The most that a player has reached on a level, not always in one game.
struct Best {
  int stars = 0;
  std::int64_t score = 0;

  friend bool operator==(Best, Best) = default;
};

/// The last daily level that was won.
struct DailyResult {
  int day = 0;
  int streak = 1;  ///< Days won in a row, up to `day`.
  Best best{};

  friend bool operator==(DailyResult, DailyResult) = default;
};

/// Which part of the game a level is played in.
enum class Track : std::uint8_t { campaign, daily, mode };

/// All that it takes to deal a game, and to credit its result.
struct Deal {
  Track track = Track::mode;
  Level level;  ///< Whole, so that a game outlives a change to the level's file.
  std::uint64_t seed = 0;
  int day = 0;  ///< Of a daily level.
};

struct GameInHand {
  Deal deal;
  std::vector<Move> moves{};  ///< All are accepted.
  Seconds clock = 0;          ///< Used so far.
};

struct Save {
  Settings settings{};
  std::map<std::string, Best> levels{};  ///< Those that were won, by `id`, known here or not.
  std::map<std::string, Best> modes{};   ///< By `id` too.
  Stock boosters = starting_stock();     ///< Without those spent on the game in hand.
  std::optional<DailyResult> daily{};
  std::optional<GameInHand> game{};
};

/// Safe on any text.
Result<Save> read_save(std::string_view text);
std::string write_save(const Save& save);

}  // namespace tercet::play
