// Figures that follow from a playtest's counts, beside those that `PlaytestResult` gives.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "tercet/playtest.hpp"

namespace tercet::lab {

// The share of games whose moves best predict how hard people find a level.
inline constexpr double best_share = 0.05;

// 0 if the whole is.
inline double ratio(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

struct WinCount {
  std::uint64_t games = 0;
  std::uint64_t wins = 0;

  double rate() const { return ratio(wins, games); }
};

// So many standard deviations to each side hold 95% of a normal distribution.
inline constexpr double usual_reach = 1.959963984540054;

// Wilson's interval of the win rate.
Interval wilson(WinCount count, double reach = usual_reach);
// A little wider, but it misses no more often than a normal distribution would, also with few games
// and with rates near 0 or 1, where Wilson's misses far more.
Interval cautious_interval(WinCount count, double reach);
// Newcombe's interval of the second rate less the first.
Interval difference_interval(WinCount before, WinCount after, double reach);

// The reach at which luck alone puts any of so many rates outside its interval in at most one run
// of 40. The bound is Bonferroni's, which holds however the rates depend on each other.
double reach_for_all(std::size_t rates);

// What remained of a goal on average, in the games that did not meet it.
inline std::optional<double> mean_missing(PlaytestResult::GoalResult goal) {
  return goal.failed == 0 ? std::nullopt : std::optional(ratio(goal.missing, goal.failed));
}

// The share of the games not won that `near_miss_moves` more would win. None without such games,
// or if they were not played on so far.
inline std::optional<double> share_saved(const PlaytestResult& result, const LevelDesign& design) {
  if (!design.moves || result.horizon < *design.moves + near_miss_moves ||
      result.wins == result.games)
    return std::nullopt;
  return ratio(result.near_misses, result.games - result.wins);
}

// What is known of the games without aids, of a result that has them.
inline PlaytestResult unaided_part(const PlaytestResult& result) {
  return {.games = result.games,
          .wins = result.unaided->wins,
          .near_misses = result.unaided->near_misses,
          .horizon = result.horizon};
}

// How far it reaches from its middle.
inline double margin(Interval interval) { return (interval.high - interval.low) / 2; }

}  // namespace tercet::lab
