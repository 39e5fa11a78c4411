#include "tune_views.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "files.hpp"
#include "table.hpp"
#include "terminal.hpp"
#include "tuning_view.hpp"

namespace tercet::cli {
namespace {

// With few games, luck alone can miss a target that the level could meet.
void print_doubt(const TuneRun& run) {
  for (const TuneJob& job : run.jobs) {
    if (!job.tuning || job.reached()) continue;
    const Interval interval = lab::tuned_interval(*job.tuning, run.options);
    if (interval.high - interval.low <= 2 * run.options.tolerance) continue;
    fmt::print("So few games can miss by chance. Raise --games or --tolerance.\n");
    return;
  }
}

void print_one_job(const TuneJob& job, const TuneRun& run) {
  fmt::print("{} ({})\n", printable(title(job.level, job.file)), printable(job.file));
  if (job.tuning) {
    print_tuning(*job.tuning, run.options_for(job), &job.level.design());
  } else {
    fmt::print("  Missed    {}\n", job.refusal);
  }
  if (job.written) {
    fmt::print("Wrote {}\n", printable(*job.output));
  } else if (!job.reached()) {
    fmt::print("The target was missed, so nothing was written.\n");
  } else if (!job.output) {
    fmt::print("Nothing was written. Add --in-place or --output FILE to keep these values.\n");
  }
}

std::vector<std::string> job_row(const TuneJob& job) {
  std::vector<std::string> row{shortened(title(job.level, job.file)), percent(job.target)};
  if (!job.tuning) {
    row.emplace_back("missed");
    return row;
  }
  const LevelDesign& before = job.level.design();
  const LevelDesign& after = job.tuning->level.design();
  const std::string was = before.moves ? std::to_string(*before.moves) : "none";
  row.push_back((job.reached() ? "" : "missed: ") + percent(job.tuning->win_rate));
  row.push_back(std::to_string(*after.moves));
  row.push_back(after.moves == before.moves ? "" : was);
  row.push_back(goals_text(after) +
                (after.goals == before.goals ? "" : " (was " + goals_text(before) + ")"));
  return row;
}

void print_jobs(const TuneRun& run) {
  Table table("<>>>><");
  table.add(
      {"Level", "Target", run.options.predict ? "Players" : "Win rate", "Moves", "Was", "Goals"});
  for (const TuneJob& job : run.jobs) table.add(job_row(job));
  table.print();
  fmt::print("\n");
  for (const TuneJob& job : run.jobs)
    if (const std::string& note = job.tuning ? job.tuning->note : job.refusal; !note.empty())
      fmt::print("{}: {}\n", printable(job.file), note);

  const TuneRequest& request = run.request;
  if (request.targets.size() > 1 && request.targets.size() < run.level_count)
    fmt::print("The curve's {} rates were stretched over {} levels.\n", request.targets.size(),
               run.level_count);
  const auto reached = std::ranges::count_if(run.jobs, &TuneJob::reached);
  const auto written = std::ranges::count_if(run.jobs, &TuneJob::written);
  fmt::print("Reached {} of {} with the {} bot.\n", reached, counted(run.level_count, "target"),
             name(run.options.bot));
  if (request.output || request.in_place) {
    fmt::print("Wrote {} {}{}.\n", counted(written, "level"),
               request.output ? "to " + printable(*request.output) : "in place",
               run.reached() ? "" : ", and not the rest");
  } else {
    fmt::print("Nothing was written. Add --in-place or --output FOLDER to keep these values.\n");
  }
}

Json job_json(const TuneJob& job, const TuneRun& run) {
  Json json = Json::object();
  json.add("name", title(job.level, job.file));
  json.add("file", job.file);
  if (job.tuning) {
    lab::add_tuning(json, *job.tuning, run.options_for(job));
  } else {
    lab::add_tuned_values(json, job.level.design());
    json.add("win_rate", Json());
    json.add("target", job.target);
    json.add("reached", false);
    json.add("note", job.refusal);
  }
  Json before = Json::object();
  lab::add_tuned_values(before, job.level.design());
  json.add("before", std::move(before));
  json.add("output", job.written ? Json(*job.output) : Json());
  return json;
}

}  // namespace

bool TuneRun::reached() const {
  return !interrupted() && std::ranges::all_of(jobs, &TuneJob::reached);
}

TuneOptions TuneRun::options_for(const TuneJob& job) const {
  TuneOptions own = options;
  own.win_rate = job.target;
  return own;
}

void print_tune(const TuneRun& run) {
  if (run.jobs.empty()) {
    fmt::print("Interrupted. Nothing was written.\n");
  } else if (run.request.is_batch()) {
    print_jobs(run);
    if (run.interrupted()) fmt::print("Interrupted after {}.\n", counted(run.jobs.size(), "level"));
  } else {
    print_one_job(run.jobs[0], run);
  }
  print_doubt(run);
}

Json tune_json(const TuneRun& run) {
  const auto json_of = [&](const TuneJob& job) { return job_json(job, run); };
  Json json = Json::object();
  if (run.request.is_batch() || run.jobs.empty()) {
    json.add("levels", Json::list_of(run.jobs, json_of));
    json.add("reached", run.reached());
  } else {
    json = json_of(run.jobs[0]);
  }
  json.add("seed", std::to_string(run.options.seed));
  json.add("interrupted", run.interrupted());
  return json;
}

}  // namespace tercet::cli
