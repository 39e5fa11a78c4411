// Sets a level's move limit and goal counts so that a bot wins a wanted share. See docs/lab.md.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "tercet/level.hpp"
#include "tercet/playtest.hpp"
#include "tercet/result.hpp"

namespace tercet {

struct TuneOptions {
  double win_rate = 0.5;    ///< From 0 to 1.
  double tolerance = 0.02;  ///< How far from that the confirmed rate may be.
  Bot bot = Bot::casual;
  std::uint64_t seed = 0;
  /// For each trial, and for the confirmation. By default 10,000, or 2,000 for the expert.
  std::optional<std::uint64_t> games{};
  int threads = 1;
  int simulations = PlaytestOptions{}.simulations;
  bool keep_all = false;  ///< Never replace a goal of "all" by a count, not even as a last resort.
  /// Turns the bot's win rate into the one that `win_rate` speaks of, such as players'. It must
  /// never fall as its argument rises.
  std::function<double(double)> predict{};
  /// Called often with the number of the trial in hand, from 1. Return false to give up.
  std::function<bool(int trial)> progress{};
  /// No goal is cut below this share of its count, from 0 to 1. With 0, a count may fall to 1.
  double goal_floor = 0.25;
  std::optional<OwnBot> own_bot{};  ///< If set, it takes the place of `bot`.
};

struct Tuning {
  /// The best found, even if it is not good enough. Only `moves`, the goals' counts and `stars`
  /// differ from the level given.
  Level level;
  /// Of `level`, on seeds that the search did not use.
  PlaytestResult confirmation{};
  double win_rate = 0;     ///< The confirmation's, through `predict`.
  bool reached = false;    ///< It is within the tolerance.
  std::string note{};      ///< Why it is not, or anything else that the designer should know.
  bool held_back = false;  ///< It is not `reached`, and `goal_floor` forbade a lower count.
};

/// Fails for a level without goals, for options out of range, for a win rate that `predict` never
/// gives, and when `progress` gives up.
Result<Tuning> tune(const Level& level, const TuneOptions& options);

}  // namespace tercet
