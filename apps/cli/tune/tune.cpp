// `tercet tune`: brings levels to wanted win rates.
#include <fmt/core.h>

#include <memory>

#include "arguments/bot_choice.hpp"
#include "arguments/level_loader.hpp"
#include "arguments/options.hpp"
#include "command.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "printing/progress.hpp"
#include "printing/time_left.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "tune/targets.hpp"
#include "tune/views.hpp"

namespace tercet::cli {
namespace {

struct TuneArguments {
  TuneRequest request;
  TuneOptions options;
  std::optional<double> win_rate;
};

Option curve_option(std::vector<double>& target) {
  return {"--curve", "RATES", "Win rates for the levels in order, such as 0.9,0.8,0.6",
          [&target](const std::string& text) {
            for (const std::string& rate : split(text, ','))
              target.push_back(parse_rate("--curve", rate));
          }};
}

TuneRun settle_arguments(const TuneArguments& arguments) {
  TuneRun run{arguments.request, arguments.options};
  TuneRequest& request = run.request;
  if (int{arguments.win_rate.has_value()} + int{!request.targets.empty()} +
          int{request.own_targets} !=
      1)
    throw BadUsage{"Give either --win-rate or --curve, or else --targets"};
  if (request.output && request.in_place) throw BadUsage{"Give --output or --in-place, not both"};
  run.options.tolerance = request.tolerance.value_or(run.options.tolerance);
  if (arguments.win_rate) request.targets = {*arguments.win_rate};
  return run;
}

// Saves each level as soon as it is tuned, so that Ctrl-C loses only the one in hand.
void tune_jobs(const std::vector<TuneJob>& jobs, TuneRun& run) {
  run.level_count = jobs.size();
  ProgressLine line;
  TimeLeft time_left(jobs.size());
  for (const TuneJob& job : jobs) {
    const std::string heading = fmt::format("Level {} of {}, {}", run.levels.size() + 1,
                                            jobs.size(), shortened(title(job.level, job.file)));
    TuneOptions options = run.options_for(job);
    lab::TuneStatus status;
    options.progress = [&](int trial) {
      line.show(fmt::format("{}: trial {}{}", heading, trial, time_left.text(status)));
      return !interrupted();
    };
    TunedLevel tuned{job, lab::tune_watched(job.level, options, status)};
    if (interrupted()) {
      if (status.nearest) run.unfinished = {job.file, *status.nearest};
      return;
    }
    time_left.finish_level();
    if (tuned.reached() && job.output) {
      try {
        save_tuned(job, tuned.tuning->level.design(), run.warnings);
        tuned.written = true;
      } catch (const BadInput& bad) {
        run.errors.insert(run.errors.end(), bad.errors.begin(), bad.errors.end());
      }
    }
    run.levels.push_back(std::move(tuned));
  }
}

ExitStatus tune_levels(const TuneArguments& arguments, Audience audience) {
  TuneRun run = settle_arguments(arguments);
  const TunePlan plan = plan_tuning(run.request, audience);
  run.passed_over = plan.passed_over;
  run.without_target = plan.without_target;
  plan.choice.put_into(run.options);
  catch_interrupt();
  tune_jobs(run.request.own_targets ? off_target(plan.jobs, plan.choice, run) : plan.jobs, run);
  print_findings(stderr, run.warnings, "warning");

  if (audience == Audience::programs) {
    print_tune_json(run);
  } else {
    print_tune(run);
  }
  print_findings(stderr, run.errors, "error");
  if (!run.errors.empty()) return ExitStatus::bad_input;
  if (run.interrupted()) return ExitStatus::interrupted;
  return run.reached() ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command tune_command() {
  const auto arguments = std::make_shared<TuneArguments>();
  TuneRequest& request = arguments->request;
  TuneOptions& options = arguments->options;
  Option output =
      file_option("--output", request.output, "Write the tuned level here; for several, a folder");
  output.value = "PATH";
  std::vector<Option> list{
      levels_option(request.paths),
      rate_option("--win-rate", arguments->win_rate,
                  "The share of games to be won, such as 0.5 or 50%"),
      curve_option(request.targets),
      flag_option("--targets", request.own_targets,
                  "Mend only the levels that are off their own targets"),
      output,
      flag_option("--in-place", request.in_place, "Write over the levels themselves"),
      force_option(request.force),
      bot_option(request.bot),
      file_option("--calibration", request.bot.calibration,
                  "Aim at players' win rates, with a file from `calibrate`"),
      cohort_option(request.bot),
      tolerance_option(request.tolerance),
      flag_option("--keep-all", options.keep_all, "Never turn a goal of \"all\" into a count"),
      rate_option("--goal-floor", options.goal_floor,
                  "Cut no goal below this share of its count (default 25%)"),
      games_option(options.games, "Games of each trial (default 10000, or 2000 for the expert)"),
      seed_option(options.seed, "Decides every game (default 0)"),
      threads_option(options.threads),
      simulations_option(options.simulations)};
  return {.name = "tune",
          .summary = "Set the moves, goal counts and stars of levels for a wanted win rate",
          .footer =
              "Examples: tercet tune cellar.json --win-rate 60% --in-place\n"
              "          tercet tune episode1 --curve 90%,70%,40% --output tuned\n"
              "          tercet tune episode1/pack.json --targets --in-place",
          .options = std::move(list),
          .run = [arguments](Audience audience) { return tune_levels(*arguments, audience); }};
}

}  // namespace tercet::cli
