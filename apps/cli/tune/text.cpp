// The results of tuning, on the terminal.
#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "lab/statistics.hpp"
#include "lab/tuning.hpp"
#include "level_file.hpp"
#include "printable.hpp"
#include "printing/table.hpp"
#include "printing/tuning_view.hpp"
#include "results/words.hpp"
#include "tune/views.hpp"

namespace tercet::cli {
namespace {

// With few games, luck alone can miss a target that the level could meet.
void print_doubt(const TuneRun& run) {
  const auto is_doubtful = [&](const TunedLevel& tuned) {
    if (!tuned.tuning || tuned.reached()) return false;
    const Interval likely = lab::predicted(run.options, tuned.tuning->confirmation.interval());
    const double tolerance = run.options_for(tuned.job).tolerance;
    return lab::margin(likely) > tolerance && likely.low - tolerance <= tuned.job.target &&
           tuned.job.target <= likely.high + tolerance;
  };
  if (std::ranges::any_of(run.levels, is_doubtful))
    fmt::print("So few games can miss by chance. Raise --games or --tolerance.\n");
}

void print_floor_hint(const TuneRun& run) {
  const auto held_back = [](const TunedLevel& tuned) {
    return tuned.tuning && tuned.tuning->held_back;
  };
  if (std::ranges::any_of(run.levels, held_back))
    fmt::print("--goal-floor sets how far a goal may be cut.\n");
}

void print_unfinished(const UnfinishedLevel& unfinished) {
  const auto& [design, win_rate] = unfinished.nearest;
  fmt::print("{}: The nearest so far was {} and {}, at about {}. It is not confirmed.\n",
             printable(unfinished.file), counted(*design.moves, "move"), goals_text(design),
             percent(win_rate, 0));
}

void print_tuned_level(const TunedLevel& tuned, const TuneRun& run) {
  const TuneJob& job = tuned.job;
  fmt::print("{} ({})\n", printable(title(job.level, job.file)), printable(job.file));
  if (tuned.tuning) {
    print_tuning(*tuned.tuning, run.options_for(job), &job.level.design());
  } else {
    fmt::print("  Missed    {}\n", lab::note_of(tuned.tuning));
  }
  if (tuned.written) {
    fmt::print("Wrote {}\n", job.output->label());
  } else if (!tuned.reached()) {
    fmt::print("The target was missed, so nothing was written.\n");
  } else if (!job.output) {
    fmt::print("Nothing was written. Add --in-place or --output FILE to keep these values.\n");
  }
}

std::vector<std::string> tuned_row(const TunedLevel& tuned) {
  const TuneJob& job = tuned.job;
  const std::string name = shortened(title(job.level, job.file));
  if (!tuned.tuning) return {name, percent(job.target), "missed"};
  const LevelDesign& before = job.level.design();
  const LevelDesign& after = tuned.tuning->level.design();
  const std::string was = before.moves ? std::to_string(*before.moves) : "none";
  return {
      name,
      percent(job.target),
      (tuned.reached() ? "" : "missed: ") + percent(tuned.tuning->win_rate),
      std::to_string(*after.moves),
      after.moves == before.moves ? "" : was,
      goals_text(after) + (after.goals == before.goals ? "" : " (was " + goals_text(before) + ")")};
}

void print_tuned_levels(const TuneRun& run) {
  Table table("<>>>><");
  table.add(
      {"Level", "Target", run.options.predict ? "Players" : "Win rate", "Moves", "Was", "Goals"});
  for (const TunedLevel& tuned : run.levels) table.add(tuned_row(tuned));
  table.print();
  fmt::print("\n");
  for (const TunedLevel& tuned : run.levels)
    if (const std::string& note = lab::note_of(tuned.tuning); !note.empty())
      fmt::print("{}: {}\n", printable(tuned.job.file), note);

  const TuneRequest& request = run.request;
  if (request.targets.size() > 1 && request.targets.size() < run.level_count)
    fmt::print("The curve's {} rates were stretched over {} levels.\n", request.targets.size(),
               run.level_count);
  const auto reached = std::ranges::count_if(run.levels, &TunedLevel::reached);
  const auto written = std::ranges::count_if(run.levels, &TunedLevel::written);
  fmt::print("Reached {} of {} with the {} bot.\n", reached, counted(run.level_count, "target"),
             printable(AnyBot::of(run.options).name()));
  if (request.output || request.in_place) {
    fmt::print("Wrote {} {}{}.\n", counted(written, "level"),
               request.output ? "to " + printable(*request.output) : "in place",
               run.reached() ? "" : ", and not the rest");
  } else {
    fmt::print("Nothing was written. Add --in-place or --output FOLDER to keep these values.\n");
  }
  if (run.interrupted()) fmt::print("Interrupted after {}.\n", counted(run.levels.size(), "level"));
}

}  // namespace

void print_tune(const TuneRun& run) {
  if (run.levels.empty()) {
    fmt::print("{}. Nothing was written.\n",
               run.interrupted() ? "Interrupted" : "No level is off its target");
  } else if (run.request.is_batch()) {
    print_tuned_levels(run);
  } else {
    print_tuned_level(run.levels[0], run);
  }
  if (!run.levels.empty() && !run.on_target.empty())
    fmt::print("On target, and left alone: {}.\n", counted(run.on_target.size(), "level"));
  if (run.without_target > 0)
    fmt::print("Without a target, and left alone: {}.\n", counted(run.without_target, "level"));
  if (run.unfinished) print_unfinished(*run.unfinished);
  print_floor_hint(run);
  print_doubt(run);
}

}  // namespace tercet::cli
