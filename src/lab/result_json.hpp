// The lab's results as JSON trees, so that every language reports them alike.
#pragma once

#include <cstdint>
#include <optional>

#include "format/json_tree.hpp"
#include "tercet/playtest.hpp"
#include "tercet/tune.hpp"

namespace tercet::lab {

using format::Json;

// The share of games whose moves best predict how hard people find a level.
inline constexpr double best_share = 0.05;

// 0 if the whole is.
double ratio(std::uint64_t part, std::uint64_t whole);
// What remained of a goal on average, in the games that did not meet it.
std::optional<double> mean_missing(PlaytestResult::GoalResult goal);

// As `[low, high]`.
Json interval_json(Interval interval);

// Adds `games`, `wins` and all that follows from a result to an object.
void add_playtest(Json& json, const LevelDesign& design, const PlaytestResult& result);
// Those, after `name`, `id` and `bot`.
Json playtest_json(const Level& level, Bot bot, const PlaytestResult& result);

// Through `predict`, if there is one.
Interval tuned_interval(const Tuning& tuning, const TuneOptions& options);
// Adds `moves`, `goals` and `stars` to an object, as a level has them.
void add_tuned_values(Json& json, const LevelDesign& design);
// Adds those, and how well they meet the target.
void add_tuning(Json& json, const Tuning& tuning, const TuneOptions& options);

}  // namespace tercet::lab
