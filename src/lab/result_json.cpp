// Beside each rate stands its count, so that split runs add up exactly.
#include "lab/result_json.hpp"

#include <functional>
#include <span>

#include "lab/tuning.hpp"
#include "tercet/notation.hpp"

namespace tercet::lab {
namespace {

Json goal_results_json(const LevelDesign& design, const PlaytestResult& result) {
  Json goals = Json::list();
  for (std::size_t goal = 0; goal < result.goals.size(); ++goal) {
    Json json = Json::object();
    json.add("goal", to_text(design.goals[goal].subject, design));
    json.add("failed", result.goals[goal].failed);
    json.add("missing", result.goals[goal].missing);
    json.add("mean_missing", mean_missing(result.goals[goal]));
    goals.add(std::move(json));
  }
  return goals;
}

// As a level writes it.
Json goal_count_json(const Goal& goal) {
  if (!goal.count) return goal.measure == Goal::Measure::fill ? "fill" : "all";
  if (goal.measure == Goal::Measure::usual) return *goal.count;
  Json json = Json::object();
  json.add("pieces", *goal.count);
  return json;
}

Json percentiles_json(const Percentiles& scores) {
  Json json = Json::object();
  for (const int rank : Percentiles::ranks) json.add("p" + std::to_string(rank), scores.at(rank));
  return json;
}

Json cell_counts_json(const LevelDesign& design, const PlaytestResult& result,
                      std::uint64_t PlaytestResult::CellResult::* count) {
  const std::size_t width = design.width;
  const std::span cells(result.cells);
  Json rows = Json::list();
  for (std::size_t first = 0; first < cells.size(); first += width)
    rows.add(Json::list_of(cells.subspan(first, width), std::mem_fn(count)));
  return rows;
}

void add_moves(Json& json, const LevelDesign& design, const PlaytestResult& result) {
  std::vector<std::uint64_t> wins_by_move = result.wins_by_move;
  wins_by_move.resize(result.horizon + 1);
  json.add("moves", design.moves);
  json.add("best_5_percent_moves", result.moves_needed(best_share));
  json.add("median_moves", result.moves_needed(0.5));
  json.add("win_rate_by_moves", Json::list_of(result.win_rate_by_moves(), std::identity{}));
  json.add("wins_by_move", Json::list_of(wins_by_move, std::identity{}));
  json.add("moves_played", result.moves_played);
  json.add("mean_legal", ratio(result.legal_swaps + result.legal_taps, result.moves_played));
  json.add("mean_cleared", ratio(result.cleared, result.moves_played));
  json.add("mean_steps", ratio(result.steps, result.moves_played));
  json.add("legal_swaps", result.legal_swaps);
  json.add("legal_taps", result.legal_taps);
  json.add("cleared", result.cleared);
  json.add("steps", result.steps);
  json.add("shuffles", result.shuffles);
  json.add("extra_moves_played", result.extra_moves_played);
}

Json unaided_json(const PlaytestResult& unaided, const LevelDesign& design) {
  Json json = Json::object();
  add_win_count(json, {unaided.games, unaided.wins});
  json.add("near_misses", unaided.near_misses);
  json.add("saved_by_more_moves", share_saved(unaided, design));
  return json;
}

}  // namespace

void add_win_count(Json& json, WinCount count) {
  json.add("games", count.games);
  json.add("wins", count.wins);
  json.add("win_rate", count.rate());
  json.add("interval", interval_json(wilson(count)));
}

Json interval_json(Interval interval) {
  Json json = Json::list();
  json.add(interval.low);
  json.add(interval.high);
  return json;
}

void add_playtest(Json& json, const LevelDesign& design, const PlaytestResult& result,
                  const Percentiles& scores, const Percentiles& winning_scores) {
  add_win_count(json, {result.games, result.wins});
  json.add("attempts_per_win", result.attempts_per_win());
  json.add("near_misses", result.near_misses);
  json.add("lost_to_fuse", result.lost_to_fuse);
  json.add("stuck", result.stuck);
  json.add("unfinished", result.unfinished);
  json.add("shuffled_games", result.shuffled_games);
  json.add("goals", goal_results_json(design, result));
  json.add("scores", percentiles_json(scores));
  json.add("winning_scores", percentiles_json(winning_scores));
  add_moves(json, design, result);
  json.add("jelly_left", cell_counts_json(design, result, &PlaytestResult::CellResult::jelly));
  json.add("blockers_left", cell_counts_json(design, result, &PlaytestResult::CellResult::blocker));
  json.add("saved_by_more_moves", share_saved(result, design));
  json.add("boosters_spent", result.boosters_spent);
  json.add("unaided", result.unaided ? unaided_json(unaided_part(result), design) : Json());
}

Json playtest_json(const Level& level, const PlaytestOptions& options,
                   const PlaytestResult& result) {
  Json json = Json::object();
  json.add("name", level.design().name);
  json.add("id", Json::unless_empty(level.design().id));
  json.add("bot", options.choose ? "function" : AnyBot::of(options).name());
  add_playtest(json, level.design(), result, Percentiles(result.scores),
               Percentiles(result.winning_scores));
  return json;
}

void add_prediction(Json& json, double win_rate, Interval interval) {
  json.add("predicted_win_rate", win_rate);
  json.add("predicted_interval", interval_json(interval));
}

void add_no_prediction(Json& json) {
  json.add("predicted_win_rate", Json());
  json.add("predicted_interval", Json());
}

void add_tuned_values(Json& json, const LevelDesign& design) {
  Json goals = Json::object();
  for (const Goal& goal : design.goals)
    goals.add(to_text(goal.subject, design), goal_count_json(goal));
  json.add("moves", design.moves);
  json.add("goals", std::move(goals));
  json.add("stars", design.stars ? Json::list_of(*design.stars, std::identity{}) : Json());
}

void add_tuning(Json& json, const Result<Tuning>& tuning, const TuneOptions& options) {
  json.add("bot", AnyBot::of(options).name());
  json.add("target", options.win_rate);
  json.add("reached", reached(tuning));
  json.add("held_back", tuning && tuning->held_back);
  json.add("note", Json::unless_empty(note_of(tuning)));
  if (!tuning) {
    for (const char* key : {"moves", "goals", "stars", "games", "win_rate", "interval"})
      json.add(key, Json());
    if (options.predict) add_no_prediction(json);
    return;
  }
  const PlaytestResult& result = tuning->confirmation;
  add_tuned_values(json, tuning->level.design());
  json.add("games", result.games);
  json.add("win_rate", result.win_rate());
  json.add("interval", interval_json(result.interval()));
  if (options.predict)
    add_prediction(json, tuning->win_rate, predicted(options, result.interval()));
}

}  // namespace tercet::lab
