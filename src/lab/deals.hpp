// How much a level's seed decides, and which seeds are easy or hard. See docs/experiments.md.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "lab/statistics.hpp"

namespace tercet::lab {

inline constexpr std::uint64_t max_deals = 1'000'000;
inline constexpr std::uint64_t max_games_of_deal = 1'000'000'000;

struct DealOptions {
  std::uint64_t deals = 200;  // The seeds from `first_deal` on.
  std::uint64_t first_deal = 0;
  std::uint64_t games = 200;         // Of each. At least 2.
  std::optional<Interval> wanted{};  // Win rates.
  std::uint64_t count = 10;          // Of the seeds to find there.
};

// Plays those games of each of the seeds. After a stop, it gives only the seeds that were finished.
using DealPlayer = std::function<std::vector<WinCount>(
    std::span<const std::uint64_t> seeds, std::uint64_t first_game, std::uint64_t games)>;

// On this machine, with the rest of the options as they are.
DealPlayer local_deal_player(const Level& level, const PlaytestOptions& options);

struct RatedDeal {
  std::uint64_t seed = 0;
  WinCount count;
};

struct DealSurvey {
  std::vector<RatedDeal> ranked;  // The easiest first.
  WinCount total;
  // The share of the variance of winning that lies between deals, and not between the games of one.
  // None if all games were won or none, and for fewer than two deals.
  std::optional<double> explained;
  std::vector<RatedDeal> found;  // With the counts of fresh games, which are within the range.
  bool stopped = false;
};

DealSurvey survey_deals(const DealOptions& options, const DealPlayer& play);

}  // namespace tercet::lab
