// Turns a bot's win rate into a prediction of players'. See docs/calibration.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tercet/playtest.hpp"
#include "tercet/result.hpp"

namespace tercet {

/// A straight line from the bot's log odds of winning to the players'.
struct Calibration {
  Bot bot = Bot::casual;  ///< It says nothing about any other bot's win rate.
  double intercept = 0;
  double slope = 1;                 ///< Below 0, it counts as 0.
  std::optional<OwnBot> own_bot{};  ///< If set, it takes the place of `bot`.

  /// From 0 to 1. It never falls as its argument rises.
  double predict(double bot_win_rate) const;

  friend bool operator==(const Calibration&, const Calibration&) = default;
};

/// One level, as the bot and the players did on it.
struct CalibrationSample {
  double bot_win_rate = 0;
  std::uint64_t attempts = 0;  ///< At least 1.
  std::uint64_t wins = 0;      ///< At most `attempts`.
};

inline constexpr std::size_t min_calibration_levels = 5;

/// Errors are mean distances from the players' win rates, as shares. Levels with few attempts
/// count for less, and no level counts for more than 100 attempts.
struct CalibrationFit {
  Calibration calibration{};       ///< Fitted to all the levels.
  std::vector<double> held_out{};  ///< For each level, the prediction of a fit made without it.
  double held_out_error = 0;
  double baseline_error = 0;      ///< Of always guessing the other levels' mean.
  double uncalibrated_error = 0;  ///< Of taking the bot's win rate as it is.
  bool predicts = false;          ///< It beats guessing the mean by more than chance would.
  std::string note{};             ///< Why it does not, or why to doubt it. May be empty.
};

/// Fails with fewer than `min_calibration_levels` samples, and for one that is out of range.
Result<CalibrationFit> calibrate(Bot bot, std::span<const CalibrationSample> samples);

}  // namespace tercet
