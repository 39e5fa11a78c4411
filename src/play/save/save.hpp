// Everything that outlasts the window, and its JSON text. See "The save" in docs/playing.md.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/campaign.hpp"
#include "play/geometry.hpp"
#include "play/settings.hpp"
#include "play/stock.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

inline constexpr int save_format_version = 2;
inline constexpr std::size_t max_save_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_save_results = 100'000;  ///< Of levels, and of modes.
inline constexpr std::size_t max_other_games = 12;
/// Of a game in hand, and the effort of them all. One that goes over is left out of the save.
inline constexpr std::size_t max_save_moves = 100'000;
inline constexpr std::int64_t max_save_effort = 100'000'000;
inline constexpr int max_day = 1'000'000;

/// The most that a player has reached on a level, not always in one game.
struct Best {
  int stars = 0;
  std::int64_t score = 0;

  friend bool operator==(Best, Best) = default;
};

constexpr Best better_of(Best one, Best other) {
  return {std::max(one.stars, other.stars), std::max(one.score, other.score)};
}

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
  int day = 0;                          ///< Of a daily level.
  std::string pack{first_campaign_id};  ///< Of a campaign's level.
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
  Stock boosters = starting_stock();     ///< Without those spent on the games in hand.
  std::optional<DailyResult> daily{};
  std::optional<GameInHand> game{};       ///< The one that was played last, unless it has ended.
  std::vector<GameInHand> other_games{};  ///< The latest first.
  std::string pack{first_campaign_id};    ///< The one that is chosen. It tells whose save this is.
  std::string language{};                 ///< Empty until the player chooses one.
};

/// What the player's results know a level by.
const std::string& key_of(const Level& level);
/// Each pack, each mode and the daily level has one slot for a game in hand.
bool share_slot(const Deal& deal, const Deal& other);
/// Null if that slot is empty.
const GameInHand* in_slot(const Save& save, const Deal& deal);
/// The best of both. Where both have a game in one slot, and in the settings, `own` stands.
Save merged(Save own, const Save& other);

/// Safe on any text.
Result<Save> read_save(std::string_view text);
std::string write_save(const Save& save);

}  // namespace tercet::play
