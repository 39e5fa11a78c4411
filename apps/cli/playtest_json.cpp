// The JSON of `tercet playtest`.
#include "playtest_views.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

Json naming_json(const Tested& tested) {
  Json json = Json::object();
  json.add("name", tested.name);
  json.add("file", tested.file);
  json.add("id", Json::unless_empty(tested.design().id));
  json.add("bot", name(tested.bot));
  return json;
}

Json tested_json(const Tested& tested, const PlaytestRun& run) {
  const PlaytestResult& result = tested.result;
  Json json = naming_json(tested);
  lab::add_playtest(json, tested.design(), result);
  if (run.calibration) {
    const bool winnable = tested.has_goals();
    json.add("player_win_rate", winnable ? Json(run.predicted(result.win_rate())) : Json());
    json.add("player_interval",
             winnable ? lab::interval_json(run.predicted(result.interval())) : Json());
  }
  return json;
}

Json outside_json(const PlaytestRun& run) {
  Json outside = Json::list();
  for (const Tested& tested : run.entries)
    if (run.is_unexpected(tested)) outside.add(naming_json(tested));
  return outside;
}

}  // namespace

void print_playtest_json(const PlaytestRun& run, const PlaytestFiles& files) {
  Json json = Json::object();
  json.add("seed", std::to_string(run.options.seed));
  json.add("first_game", run.options.first_game);
  json.add("move_cap", run.options.move_cap);
  json.add("interrupted", run.interrupted);
  json.add("levels", Json::list());
  if (run.expected) {
    json.add("expected", lab::interval_json(*run.expected));
    json.add("outside", outside_json(run));
  }
  json.add("threads", run.options.threads);
  json.add("seconds", run.seconds);
  json.add("moves_per_second", run.moves_per_second());
  files.add_to(json);
  print_json(json, "levels", run.entries.size(), [&](std::size_t entry) {
    return format::print_compact(tested_json(run.entries[entry], run));
  });
}

}  // namespace tercet::cli
