// The lab's results as JSON trees, so that every language reports them alike.
#pragma once

#include "format/json_tree.hpp"
#include "lab/percentiles.hpp"
#include "lab/statistics.hpp"
#include "tercet/playtest.hpp"
#include "tercet/result.hpp"
#include "tercet/tune.hpp"

namespace tercet::lab {

using format::Json;

// As `[low, high]`.
Json interval_json(Interval interval);

// Adds `games`, `wins`, `win_rate` and `interval` to an object.
void add_win_count(Json& json, WinCount count);

// Adds `games`, `wins` and all that follows from a result to an object. The scores come apart from
// it, so that a caller with many results need not keep theirs.
void add_playtest(Json& json, const LevelDesign& design, const PlaytestResult& result,
                  const Percentiles& scores, const Percentiles& winning_scores);
// Those, after `name`, `id` and `bot`.
Json playtest_json(const Level& level, const PlaytestOptions& options,
                   const PlaytestResult& result);

// Adds the players' win rate, as a calibration predicts it.
void add_prediction(Json& json, double win_rate, Interval interval);
// The same keys, with null.
void add_no_prediction(Json& json);

// Adds `moves`, `goals` and `stars` to an object, as a level has them.
void add_tuned_values(Json& json, const LevelDesign& design);
// Adds those, and how well they meet the target. A failed tuning has null for what it lacks.
void add_tuning(Json& json, const Result<Tuning>& tuning, const TuneOptions& options);

}  // namespace tercet::lab
