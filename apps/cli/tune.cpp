// `tercet tune`: brings levels to wanted win rates.
#include <fmt/core.h>

#include "bot_choice.hpp"
#include "files.hpp"
#include "options.hpp"
#include "progress.hpp"
#include "table.hpp"
#include "tune_views.hpp"

namespace tercet::cli {
namespace {

struct TuneArguments {
  TuneRequest request;
  TuneOptions options;
  std::optional<double> win_rate;
  std::optional<Bot> bot;
};

Option curve_option(std::vector<double>& target) {
  return {"--curve", "RATES", "Win rates for the levels in order, such as 0.9,0.8,0.6",
          [&target](const std::string& text) {
            for (const std::string& rate : split(text, ','))
              target.push_back(parse_rate("--curve", rate));
          }};
}

TuneRun settle_arguments(const TuneArguments& arguments) {
  TuneRun run{arguments.request, arguments.options, {}};
  TuneRequest& request = run.request;
  if (arguments.win_rate.has_value() != request.targets.empty())
    throw BadUsage{"Give either --win-rate or --curve"};
  if (request.output && request.in_place) throw BadUsage{"Give --output or --in-place, not both"};
  if (run.options.tolerance == 0) throw BadUsage{"--tolerance must be above 0"};
  if (arguments.win_rate) request.targets = {*arguments.win_rate};

  const BotChoice choice = choose_bots(
      arguments.bot ? std::vector{*arguments.bot} : std::vector<Bot>{}, request.calibration);
  run.options.bot = choice.bots[0];
  if (choice.calibration)
    run.options.predict = std::bind_front(&Calibration::predict, *choice.calibration);
  return run;
}

// Saves each level as soon as it is tuned, so that Ctrl-C loses only the one in hand.
std::vector<Finding> tune_jobs(std::vector<TuneJob> jobs, TuneRun& run) {
  std::vector<Finding> errors;
  ProgressLine line;
  for (TuneJob& job : jobs) {
    const std::string heading = fmt::format("Level {} of {}, {}", run.jobs.size() + 1, jobs.size(),
                                            shortened(title(job.level, job.file)));
    TuneOptions options = run.options_for(job);
    options.progress = [&](int trial) {
      line.show(fmt::format("{}: trial {}", heading, trial));
      return !interrupted();
    };
    Result<Tuning> tuning = tune(job.level, options);
    if (interrupted()) break;
    if (tuning) {
      job.tuning = *std::move(tuning);
    } else {
      job.refusal = tuning.problems()[0].message;
    }
    try {
      if (job.reached() && job.output) save_tuned(job);
    } catch (const BadInput& bad) {
      errors.insert(errors.end(), bad.errors.begin(), bad.errors.end());
    }
    run.jobs.push_back(std::move(job));
  }
  return errors;
}

ExitStatus tune_levels(const TuneArguments& arguments, Output output) {
  TuneRun run = settle_arguments(arguments);
  std::vector<TuneJob> jobs = plan_tuning(run.request);
  run.level_count = jobs.size();
  catch_interrupt();
  const std::vector<Finding> errors = tune_jobs(std::move(jobs), run);

  if (output == Output::json) {
    Json json = tune_json(run);
    if (!errors.empty()) json.add("errors", findings_json(errors));
    print_json(json);
  } else {
    print_tune(run);
  }
  for (const Finding& error : errors) fmt::print(stderr, "{}\n", describe(error, "error"));
  if (!errors.empty()) return ExitStatus::bad_input;
  if (run.interrupted()) return ExitStatus::interrupted;
  return run.reached() ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command tune_command() {
  const auto arguments = std::make_shared<TuneArguments>();
  TuneRequest& request = arguments->request;
  TuneOptions& options = arguments->options;
  std::vector<Option> list{
      required(list_option("levels", "PATH", request.paths, "Level files, or folders of them")),
      rate_option("--win-rate", arguments->win_rate,
                  "The share of games to be won, such as 0.5 or 50%"),
      curve_option(request.targets),
      file_option("--output", request.output, "Write the tuned level here; for several, a folder"),
      flag_option("--in-place", request.in_place, "Write over the levels themselves"),
      bot_option(arguments->bot),
      file_option("--calibration", request.calibration,
                  "Aim at players' win rates, with a file from `calibrate`"),
      rate_option("--tolerance", options.tolerance, "How near is near enough (default 2%)"),
      flag_option("--keep-all", options.keep_all, "Never turn a goal of \"all\" into a count"),
      number_option("--games", options.games, 1, max_games,
                    "Games of each trial (default 10000, or 2000 for the expert)"),
      seed_option(options.seed, "Decides every game (default 0)"),
      threads_option(options.threads),
      simulations_option(options.simulations)};
  return {.name = "tune",
          .summary = "Set the moves, goal counts and stars of levels for a wanted win rate",
          .footer =
              "Examples: tercet tune cellar.json --win-rate 60% --in-place\n"
              "          tercet tune episode1 --curve 90%,70%,40% --output tuned",
          .options = std::move(list),
          .run = [arguments](Output output) { return tune_levels(*arguments, output); }};
}

}  // namespace tercet::cli
