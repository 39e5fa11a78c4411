// `tercet calibrate`: fits a bot's win rates to players'.
#include <fmt/core.h>

#include <memory>

#include <algorithm>
#include <utility>

#include "arguments/bot_choice.hpp"
#include "arguments/calibration_file.hpp"
#include "arguments/options.hpp"
#include "arguments/output_guard.hpp"
#include "calibrate/pairing.hpp"
#include "command.hpp"
#include "files.hpp"
#include "lab/statistics.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/progress.hpp"
#include "printing/table.hpp"
#include "printing/words.hpp"
#include "report.hpp"
#include "tercet/calibration.hpp"

namespace tercet::cli {
namespace {

struct CalibrateArguments {
  std::string results;
  std::vector<std::string> levels;
  std::optional<Bot> bot;
  PlaytestOptions options{.extra_moves = 0};
  std::optional<std::string> output;
};

struct BotFit {
  std::vector<CalibrationSample> samples;
  CalibrationFit fit;
};

double player_win_rate(const CalibrationSample& sample) {
  return lab::ratio(sample.wins, sample.attempts);
}

BotFit fit_bot(const Pairing& pairing, PlaytestOptions options, Bot bot) {
  ProgressLine line;
  std::vector<CalibrationSample> samples;
  options.bot = bot;
  options.progress = [&](std::uint64_t /*games*/) {
    line.show(fmt::format("The {} bot plays level {} of {}", name(bot), samples.size() + 1,
                          pairing.levels.size()));
    return true;
  };
  for (const PlayedLevel& played : pairing.levels)
    samples.push_back(
        {playtest(played.level, options).win_rate(), played.row.attempts, played.row.wins});
  return {samples, *calibrate(bot, samples)};
}

Json calibrated_levels_json(const Pairing& pairing, const BotFit& best) {
  Json levels = Json::list();
  for (std::size_t index = 0; index < best.samples.size(); ++index) {
    const CalibrationSample& sample = best.samples[index];
    Json level = Json::object();
    level.add("level", pairing.levels[index].row.id);
    level.add("file", pairing.levels[index].file);
    level.add("attempts", sample.attempts);
    level.add("wins", sample.wins);
    level.add("player_win_rate", player_win_rate(sample));
    level.add("bot_win_rate", sample.bot_win_rate);
    level.add("predicted_win_rate", best.fit.calibration.predict(sample.bot_win_rate));
    level.add("held_out_win_rate", best.fit.held_out[index]);
    levels.add(std::move(level));
  }
  return levels;
}

Json calibration_json(const Pairing& pairing, const std::vector<BotFit>& fits) {
  const CalibrationFit& fit = fits[0].fit;
  Json json = Json::object();
  json.add("bot", name(fit.calibration.bot));
  json.add("intercept", fit.calibration.intercept);
  json.add("slope", fit.calibration.slope);
  json.add("predicts", fit.predicts);
  json.add("note", Json::unless_empty(fit.note));
  json.add("held_out_error", fit.held_out_error);
  json.add("baseline_error", fit.baseline_error);
  json.add("uncalibrated_error", fit.uncalibrated_error);
  Json errors = Json::object();
  for (const BotFit& tried : fits)
    errors.add(name(tried.fit.calibration.bot), tried.fit.held_out_error);
  json.add("held_out_error_by_bot", std::move(errors));
  json.add("levels", calibrated_levels_json(pairing, fits[0]));
  json.add("warnings", findings_json(pairing.warnings));
  return json;
}

void print_calibration(const Pairing& pairing, const std::vector<BotFit>& fits) {
  const auto& [samples, fit] = fits[0];
  Table table("<>>>>");
  table.add({"Level", "Attempts", "Players", "Bot", "Held out"});
  for (std::size_t index = 0; index < samples.size(); ++index)
    table.add({shortened(pairing.levels[index].row.id), grouped(samples[index].attempts),
               percent(player_win_rate(samples[index])), percent(samples[index].bot_win_rate),
               percent(fit.held_out[index])});
  table.print();

  const auto print_error = [](double error, const std::string& of_what) {
    fmt::print("  {:5.1f}  {}\n", 100 * error, of_what);
  };
  fmt::print("\nMean error over {} held-out levels, in points:\n", samples.size());
  for (const BotFit& tried : fits)
    print_error(tried.fit.held_out_error,
                fmt::format("the {} bot, calibrated", name(tried.fit.calibration.bot)));
  print_error(fit.uncalibrated_error,
              fmt::format("the {} bot as it is", name(fit.calibration.bot)));
  print_error(fit.baseline_error, "always guessing the mean");
  if (!fit.note.empty()) fmt::print("\n{}\n", fit.note);
}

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

ExitStatus calibrate_files(const CalibrateArguments& arguments, Audience audience) {
  const std::vector<std::string> files = level_files(arguments.levels);
  std::vector<std::string> inputs = files;
  inputs.push_back(arguments.results);
  if (arguments.output) check_output(*arguments.output, inputs);
  const Pairing pairing = pair_results(arguments.results, files);
  report_left_out(pairing, arguments.results);

  std::vector<BotFit> fits;
  for (const Bot bot : arguments.bot ? std::vector{*arguments.bot}
                                     : std::vector{Bot::casual, Bot::greedy, Bot::random})
    fits.push_back(fit_bot(pairing, arguments.options, bot));
  std::ranges::sort(fits, {}, [](const BotFit& tried) {
    return std::pair{tried.fit.held_out_error, tried.fit.calibration.bot};
  });
  const CalibrationFit& best = fits[0].fit;
  const bool saves = arguments.output && best.predicts;
  if (saves) save_file(*arguments.output, write_calibration(best));

  if (audience == Audience::programs) {
    Json json = calibration_json(pairing, fits);
    json.add("output", saves ? Json(*arguments.output) : Json());
    print_json(json);
  } else {
    print_calibration(pairing, fits);
    if (saves) {
      fmt::print("\nWrote the {} bot's calibration to {}\n", name(best.calibration.bot),
                 printable(*arguments.output));
    } else {
      fmt::print("\nNothing was written.{}\n",
                 best.predicts ? " Add --output FILE to keep the calibration." : "");
    }
  }
  return best.predicts ? ExitStatus::ok : ExitStatus::no;
}

}  // namespace

Command calibrate_command() {
  const auto arguments = std::make_shared<CalibrateArguments>();
  PlaytestOptions& options = arguments->options;
  Option bot = bot_option(arguments->bot);
  bot.help = "random, casual, greedy or expert (default: the best fit of the first three)";
  return {
      .name = "calibrate",
      .summary = "Fit a bot's win rates to your players', to predict theirs on new levels",
      .footer = "Example: tercet calibrate results.csv levels --output players.json",
      .options = {required(file_option("results", arguments->results,
                                       "A CSV file with the columns level, attempts and wins")),
                  levels_option(arguments->levels),
                  file_option("--output", arguments->output, "Write the calibration to this file"),
                  bot,
                  games_option(options.games,
                               fmt::format("Games of each level (default {})", options.games)),
                  seed_option(options.seed, "Decides every game (default 0)"),
                  threads_option(options.threads)},
      .run = [arguments](Audience audience) { return calibrate_files(*arguments, audience); }};
}

}  // namespace tercet::cli
