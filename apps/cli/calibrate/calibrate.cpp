// `tercet calibrate`: fits a bot's win rates to players'.
#include <fmt/core.h>

#include <memory>

#include <utility>

#include "arguments/bot_choice.hpp"
#include "arguments/options.hpp"
#include "calibrate/fitting.hpp"
#include "command.hpp"
#include "interrupt.hpp"
#include "lab/calibration_json.hpp"
#include "level_search.hpp"
#include "output/guard.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

struct CalibrateArguments {
  std::string results;
  std::vector<std::string> levels;
  BotRequest bot;
  std::string cohort_heading;
  PlaytestOptions options{.extra_moves = 0};
  std::optional<std::string> output;
  bool force = false;
};

// What was left out goes to standard error, or with too few levels left, among the errors.
void report_left_out(const Pairing& pairing, const std::string& results) {
  if (pairing.levels.size() >= min_calibration_levels) {
    print_findings(stderr, pairing.warnings, "warning");
    return;
  }
  BadInput bad{pairing.warnings};
  bad.errors.push_back({results,
                        {fmt::format("Too few levels: {} have results, and a calibration needs {}.",
                                     pairing.levels.size(), min_calibration_levels)}});
  throw BadInput{bad};
}

void print_ending(const Fitting& fitting, const Output* written) {
  if (fitting.all.empty()) {
    fmt::print("Interrupted before a bot had played {} levels. Nothing was written.\n",
               min_calibration_levels);
  } else if (fitting.interrupted) {
    fmt::print("\nInterrupted, so this is only the fit so far. Nothing was written.\n");
  } else if (written) {
    fmt::print("\nWrote the {} bot's calibration to {}\n", printable(fitting.all[0].bot_name()),
               written->label());
  } else {
    fmt::print("\nNothing was written.{}\n",
               fitting.all[0].fit.predicts ? " Add --output FILE to keep the calibration." : "");
  }
}

// With the cohorts whose fits predict.
std::string calibration_text(const Fitting& fitting) {
  std::vector<lab::CohortFit> cohorts;
  for (const Fitting::Cohort& cohort : fitting.cohorts)
    if (cohort.fits[0].fit.predicts) cohorts.push_back({cohort.name, cohort.fits[0].fit});
  return lab::write_calibration(fitting.all[0].fit, cohorts);
}

ExitStatus calibrate_files(const CalibrateArguments& arguments, Audience audience) {
  const FoundLevels found = find_levels(arguments.levels);
  const BotChoice choice =
      choose_bots(arguments.bot, {{{Bot::casual}, {Bot::greedy}, {Bot::random}}});
  Pairing pairing = pair_results(arguments.results, found.files(), arguments.cohort_heading);
  std::vector<std::string> inputs = found.inputs();
  inputs.insert(inputs.end(), pairing.inputs.begin(), pairing.inputs.end());
  inputs.insert(inputs.end(), choice.files.begin(), choice.files.end());
  inputs.push_back(arguments.results);
  std::optional<Output> output;
  if (arguments.output)
    output = OutputGuard(inputs, audience, arguments.force)
                 .claim(*arguments.output, FileKind::calibration);
  const std::vector<std::size_t> cohorts = cohorts_to_fit(pairing, arguments.results);
  report_left_out(pairing, arguments.results);

  catch_interrupt();
  const Fitting fitting = fit_bots(pairing, cohorts, choice.bots, arguments.options);
  const bool predicts = !fitting.interrupted && fitting.all[0].fit.predicts;
  const bool saves = output && predicts;
  if (saves) output->write(calibration_text(fitting));

  if (audience == Audience::programs) {
    Json json = fitting_json(pairing, fitting);
    json.add("warnings", findings_json(pairing.warnings));
    json.add("output", saves ? Json(output->path) : Json());
    json.add("passed_over", findings_json(found.passed_over));
    json.add("interrupted", fitting.interrupted);
    print_json(json);
  } else {
    if (!fitting.all.empty()) print_fitting(pairing, fitting);
    print_ending(fitting, saves ? &*output : nullptr);
  }
  if (fitting.interrupted) return ExitStatus::interrupted;
  return predicts ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command calibrate_command() {
  const auto arguments = std::make_shared<CalibrateArguments>();
  PlaytestOptions& options = arguments->options;
  Option bot = bots_option(arguments->bot);
  bot.help =
      "random, casual, greedy, skilled or expert (or bot files; default: the best fit of the first "
      "three)";
  Option cohorts{
      "--cohort-column", "COLUMN",
      "Also fit each cohort in this column (default: one called cohort)",
      [&heading = arguments->cohort_heading](const std::string& text) { heading = text; }};
  return {
      .name = "calibrate",
      .summary = "Fit a bot's win rates to your players', to predict theirs on new levels",
      .footer = "Example: tercet calibrate results.csv levels --output players.json",
      .options = {required(file_option("results", arguments->results,
                                       "A CSV file with the columns level, attempts and wins, or a "
                                       "folder of players' exported replays")),
                  levels_option(arguments->levels),
                  file_option("--output", arguments->output, "Write the calibration to this file"),
                  force_option(arguments->force), bot, std::move(cohorts),
                  games_option(options.games,
                               fmt::format("Games of each level (default {})", options.games)),
                  seed_option(options.seed, "Decides every game (default 0)"),
                  threads_option(options.threads)},
      .run = [arguments](Audience audience) { return calibrate_files(*arguments, audience); }};
}

}  // namespace tercet::cli
