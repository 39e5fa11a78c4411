// A playtest as JSON. Beside each rate stands its count, so that split runs add up exactly.
#include <functional>

#include "playtest_views.hpp"

namespace tercet::cli {
namespace {

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json goal_results_json(const Tested& tested) {
  Json goals = Json::list();
  for (std::size_t goal = 0; goal < tested.result.goals.size(); ++goal) {
    Json json = Json::object();
    json.add("goal", tested.goal_name(goal));
    json.add("failed", tested.result.goals[goal].failed);
    json.add("missing", tested.result.goals[goal].missing);
    json.add("mean_missing", value_or_null(tested.mean_missing(goal)));
    goals.add(std::move(json));
  }
  return goals;
}

Json percentiles_json(const Scores& scores) {
  Json json = Json::object();
  for (const int rank : {5, 10, 25, 50, 75, 90, 95})
    json.add("p" + std::to_string(rank), value_or_null(scores.percentile(rank / 100.0)));
  return json;
}

Json cell_counts_json(const Tested& tested, std::uint64_t PlaytestResult::CellResult::* count) {
  const std::size_t width = tested.design().width;
  const std::span cells(tested.result.cells);
  Json rows = Json::list();
  for (std::size_t first = 0; first < cells.size(); first += width)
    rows.add(Json::list_of(cells.subspan(first, width), std::mem_fn(count)));
  return rows;
}

void add_moves(Json& json, const Tested& tested) {
  const PlaytestResult& result = tested.result;
  std::vector<std::uint64_t> wins_by_move = result.wins_by_move;
  wins_by_move.resize(result.horizon + 1);
  json.add("moves", value_or_null(tested.design().moves));
  json.add("best_5_percent_moves", value_or_null(result.moves_needed(best_share)));
  json.add("median_moves", value_or_null(result.moves_needed(0.5)));
  json.add("win_rate_by_moves", Json::list_of(result.win_rate_by_moves(), std::identity{}));
  json.add("wins_by_move", Json::list_of(wins_by_move, std::identity{}));
  json.add("moves_played", result.moves_played);
  json.add("mean_legal", ratio(result.legal_swaps, result.moves_played));
  json.add("mean_cleared", ratio(result.cleared, result.moves_played));
  json.add("mean_steps", ratio(result.steps, result.moves_played));
  json.add("legal_swaps", result.legal_swaps);
  json.add("cleared", result.cleared);
  json.add("steps", result.steps);
  json.add("shuffles", result.shuffles);
  json.add("extra_moves_played", result.extra_moves_played);
}

Json naming_json(const Tested& tested) {
  Json json = Json::object();
  json.add("name", tested.name);
  json.add("file", tested.file);
  json.add("id", tested.design().id.empty() ? Json() : Json(tested.design().id));
  json.add("bot", name(tested.bot));
  return json;
}

Json tested_json(const Tested& tested, const PlaytestRun& run) {
  const PlaytestResult& result = tested.result;
  Json json = naming_json(tested);
  json.add("games", result.games);
  json.add("wins", result.wins);
  json.add("win_rate", result.win_rate());
  json.add("interval", interval_json(result.interval()));
  if (run.calibration) {
    const bool winnable = tested.has_goals();
    json.add("player_win_rate", winnable ? Json(run.predicted(result.win_rate())) : Json());
    json.add("player_interval",
             winnable ? interval_json(run.predicted(result.interval())) : Json());
  }
  json.add("attempts_per_win", value_or_null(result.attempts_per_win()));
  json.add("near_misses", result.near_misses);
  json.add("lost_to_fuse", result.lost_to_fuse);
  json.add("stuck", result.stuck);
  json.add("unfinished", result.unfinished);
  json.add("shuffled_games", result.shuffled_games);
  json.add("goals", goal_results_json(tested));
  json.add("scores", percentiles_json(result.scores));
  json.add("winning_scores", percentiles_json(result.winning_scores));
  add_moves(json, tested);
  json.add("jelly_left", cell_counts_json(tested, &PlaytestResult::CellResult::jelly));
  json.add("blockers_left", cell_counts_json(tested, &PlaytestResult::CellResult::blocker));
  return json;
}

Json outside_json(const PlaytestRun& run) {
  Json outside = Json::list();
  for (const Tested& tested : run.entries)
    if (run.is_unexpected(tested)) outside.add(naming_json(tested));
  return outside;
}

}  // namespace

Json playtest_json(const PlaytestRun& run) {
  Json json = Json::object();
  json.add("seed", std::to_string(run.options.seed));
  json.add("first_game", run.options.first_game);
  json.add("move_cap", run.options.move_cap);
  json.add("interrupted", run.interrupted);
  json.add("levels", Json::list_of(run.entries,
                                   [&](const Tested& tested) { return tested_json(tested, run); }));
  if (run.expected) {
    json.add("expected", interval_json(*run.expected));
    json.add("outside", outside_json(run));
  }
  json.add("threads", run.options.threads);
  json.add("seconds", run.seconds);
  json.add("moves_per_second", run.moves_per_second());
  return json;
}

}  // namespace tercet::cli
