// The JSON of `tercet tune`.
#include <functional>
#include <string>
#include <utility>

#include "lab/result_json.hpp"
#include "printing/json.hpp"
#include "tune/views.hpp"

namespace tercet::cli {
namespace {

Json tuned_json(const TunedLevel& tuned, const TuneRun& run) {
  const TuneJob& job = tuned.job;
  Json json = naming_json(job.level, job.file);
  lab::add_tuning(json, tuned.tuning, run.options_for(job));
  Json before = Json::object();
  lab::add_tuned_values(before, job.level.design());
  json.add("before", std::move(before));
  json.add("output", tuned.written ? Json(job.output->path) : Json());
  return json;
}

Json unfinished_json(const UnfinishedLevel& unfinished) {
  Json json = Json::object();
  json.add("file", unfinished.file);
  lab::add_tuned_values(json, unfinished.nearest.design);
  json.add("estimated_win_rate", unfinished.nearest.win_rate);
  return json;
}

}  // namespace

void print_tune_json(const TuneRun& run) {
  const auto json_of = [&](const TunedLevel& tuned) { return tuned_json(tuned, run); };
  Json json = Json::object();
  if (run.request.is_batch() || run.levels.empty()) {
    json.add("reached", run.reached());
  } else {
    json = json_of(run.levels[0]);
  }
  // Also for one level, since a script cannot know how many files a pattern will match.
  json.add("levels", Json::list_of(run.levels, json_of));
  if (run.request.own_targets) json.add("on_target", Json::list_of(run.on_target, std::identity{}));
  json.add("seed", std::to_string(run.options.seed));
  json.add("interrupted", run.interrupted());
  json.add("unfinished", run.unfinished ? unfinished_json(*run.unfinished) : Json());
  json.add("warnings", findings_json(run.warnings));
  json.add("passed_over", findings_json(run.passed_over));
  if (!run.errors.empty()) json.add("errors", findings_json(run.errors));
  print_json(json);
}

}  // namespace tercet::cli
