// Figures that follow from a playtest's counts, beside those that `PlaytestResult` gives.
#pragma once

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

// What remained of a goal on average, in the games that did not meet it.
inline std::optional<double> mean_missing(PlaytestResult::GoalResult goal) {
  return goal.failed == 0 ? std::nullopt : std::optional(ratio(goal.missing, goal.failed));
}

// How far it reaches from its middle.
inline double margin(Interval interval) { return (interval.high - interval.low) / 2; }

}  // namespace tercet::lab
