// `tercet calibrate`: fits a bot's win rates to players'.
#include <fmt/core.h>

#include <memory>

#include <algorithm>
#include <utility>

#include "arguments/bot_choice.hpp"
#include "arguments/calibration_file.hpp"
#include "arguments/options.hpp"
#include "calibrate/pairing.hpp"
#include "command.hpp"
#include "interrupt.hpp"
#include "lab/statistics.hpp"
#include "level_search.hpp"
#include "output/guard.hpp"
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
  bool force = false;
};

struct BotFit {
  std::vector<CalibrationSample> samples;
  CalibrationFit fit;
};

double player_win_rate(const CalibrationSample& sample) {
  return lab::ratio(sample.wins, sample.attempts);
}

// Of all the levels, or of those that were finished before Ctrl-C.
std::vector<CalibrationSample> play_samples(const Pairing& pairing, PlaytestOptions options,
                                            Bot bot) {
  ProgressLine line;
  std::vector<CalibrationSample> samples;
  options.bot = bot;
  options.progress = [&](std::uint64_t /*games*/) {
    line.show(fmt::format("The {} bot plays level {} of {}", name(bot), samples.size() + 1,
                          pairing.levels.size()));
    return !interrupted();
  };
  for (const PlayedLevel& played : pairing.levels) {
    const PlaytestResult result = playtest(played.level, options);
    if (result.games < options.games) break;
    samples.push_back({result.win_rate(), played.row.attempts, played.row.wins});
  }
  return samples;
}

struct BotFits {
  std::vector<BotFit> fits{};  // The best first. Only Ctrl-C leaves none.
  bool interrupted = false;
};

BotFits fit_bots(const Pairing& pairing, const CalibrateArguments& arguments) {
  BotFits all;
  for (const Bot bot : arguments.bot ? std::vector{*arguments.bot}
                                     : std::vector{Bot::casual, Bot::greedy, Bot::random}) {
    const std::vector<CalibrationSample> samples = play_samples(pairing, arguments.options, bot);
    all.interrupted = samples.size() < pairing.levels.size();
    // A fit to some of the levels cannot be compared with fits to all of them.
    if (!all.interrupted || (all.fits.empty() && samples.size() >= min_calibration_levels))
      all.fits.push_back({samples, *calibrate(bot, samples)});
    if (all.interrupted) break;
  }
  std::ranges::sort(all.fits, {}, [](const BotFit& tried) {
    return std::pair{tried.fit.held_out_error, tried.fit.calibration.bot};
  });
  return all;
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
  return json;
}

// The same keys, for when there is no fit.
Json unfitted_json() {
  Json json = Json::object();
  for (const char* key : {"bot", "intercept", "slope", "note", "held_out_error", "baseline_error",
                          "uncalibrated_error"})
    json.add(key, Json());
  json.add("predicts", false);
  json.add("held_out_error_by_bot", Json::object());
  json.add("levels", Json::list());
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

void print_ending(const BotFits& all, const Output* written) {
  if (all.fits.empty()) {
    fmt::print("Interrupted before a bot had played {} levels. Nothing was written.\n",
               min_calibration_levels);
  } else if (all.interrupted) {
    fmt::print("\nInterrupted, so this is only the fit so far. Nothing was written.\n");
  } else if (written) {
    fmt::print("\nWrote the {} bot's calibration to {}\n", name(all.fits[0].fit.calibration.bot),
               written->label());
  } else {
    fmt::print("\nNothing was written.{}\n",
               all.fits[0].fit.predicts ? " Add --output FILE to keep the calibration." : "");
  }
}

ExitStatus calibrate_files(const CalibrateArguments& arguments, Audience audience) {
  const FoundLevels found = find_levels(arguments.levels);
  const Pairing pairing = pair_results(arguments.results, found.files);
  std::vector<std::string> inputs = found.files;
  inputs.insert(inputs.end(), pairing.rulebooks.begin(), pairing.rulebooks.end());
  inputs.push_back(arguments.results);
  std::optional<Output> output;
  if (arguments.output)
    output = OutputGuard(inputs, audience, arguments.force)
                 .claim(*arguments.output, FileKind::calibration);
  report_left_out(pairing, arguments.results);

  catch_interrupt();
  const BotFits all = fit_bots(pairing, arguments);
  const bool predicts = !all.interrupted && all.fits[0].fit.predicts;
  const bool saves = output && predicts;
  if (saves) output->write(write_calibration(all.fits[0].fit));

  if (audience == Audience::programs) {
    Json json = all.fits.empty() ? unfitted_json() : calibration_json(pairing, all.fits);
    json.add("warnings", findings_json(pairing.warnings));
    json.add("output", saves ? Json(output->path) : Json());
    json.add("passed_over", findings_json(found.passed_over));
    json.add("interrupted", all.interrupted);
    print_json(json);
  } else {
    if (!all.fits.empty()) print_calibration(pairing, all.fits);
    print_ending(all, saves ? &*output : nullptr);
  }
  if (all.interrupted) return ExitStatus::interrupted;
  return predicts ? ExitStatus::ok : ExitStatus::no;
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
                  force_option(arguments->force), bot,
                  games_option(options.games,
                               fmt::format("Games of each level (default {})", options.games)),
                  seed_option(options.seed, "Decides every game (default 0)"),
                  threads_option(options.threads)},
      .run = [arguments](Audience audience) { return calibrate_files(*arguments, audience); }};
}

}  // namespace tercet::cli
