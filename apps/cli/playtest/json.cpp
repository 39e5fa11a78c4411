// The JSON of `tercet playtest`.
#include "printing/json.hpp"
#include "arguments/play_options.hpp"
#include "lab/experiment_json.hpp"
#include "lab/result_json.hpp"
#include "playtest/views.hpp"

namespace tercet::cli {
namespace {

Json entry_naming_json(const Entry& entry) {
  Json json = naming_json(entry.level, entry.file);
  json.add("bot", entry.bot.name());
  json.add("set", format::settings_json(entry.settings));
  json.add("chapter", Json::unless_empty(entry.chapter));
  if (entry.allowed_rates) {
    lab::add_standing(json, *entry.target, *entry.allowed_rates, entry.standing);
  } else {
    for (const char* key : {"target", "target_range", "standing"}) json.add(key, Json());
  }
  return json;
}

Json entry_json(const Entry& entry, const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  Json json = entry_naming_json(entry);
  lab::add_playtest(json, entry.design(), result, entry.scores, entry.winning_scores);
  if (!run.calibration) return json;
  if (entry.has_goals()) {
    lab::add_prediction(json, run.predicted(result.win_rate()), run.predicted(result.interval()));
  } else {
    lab::add_no_prediction(json);
  }
  return json;
}

Json outside_json(const PlaytestRun& run) {
  Json outside = Json::list();
  for (const Entry& entry : run.entries)
    if (run.is_unexpected(entry)) outside.add(entry_naming_json(entry));
  return outside;
}

}  // namespace

void print_playtest_json(const PlaytestRun& run, const PlaytestOutputs& outputs,
                         const std::vector<Finding>& passed_over) {
  Json json = Json::object();
  json.add("seed", std::to_string(run.options.seed));
  json.add("first_game", run.options.first_game);
  json.add("move_cap", run.options.move_cap);
  add_conditions(json, run.options);
  json.add("interrupted", run.interrupted);
  json.add("levels", Json::list());
  if (run.expected || run.expects_targets) {
    json.add("expected", run.expected ? lab::interval_json(*run.expected) : Json("targets"));
    json.add("outside", outside_json(run));
  }
  json.add("threads", run.options.threads);
  json.add("seconds", run.seconds);
  json.add("moves_per_second", run.moves_per_second());
  json.add("passed_over", findings_json(passed_over));
  outputs.add_to(json);
  print_json(json, "levels", run.entries.size(), [&](std::size_t index) {
    return format::print_compact(entry_json(run.entries[index], run));
  });
}

}  // namespace tercet::cli
