// `tercet calibrate`: fits a bot's win rates to players'.
#include <fmt/core.h>

#include <algorithm>

#include "calibration_file.hpp"
#include "calibration_levels.hpp"
#include "files.hpp"
#include "options.hpp"
#include "progress.hpp"
#include "terminal.hpp"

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
  std::vector<LevelRecord> records;
  CalibrationFit fit;
};

double players_rate(const LevelRecord& record) {
  return static_cast<double>(record.wins) / static_cast<double>(record.attempts);
}

BotFit fit_bot(const Pairing& pairing, PlaytestOptions options, Bot bot) {
  ProgressLine line;
  std::vector<LevelRecord> records;
  options.bot = bot;
  options.progress = [&](std::uint64_t /*games*/) {
    line.show(fmt::format("The {} bot plays level {} of {}", name(bot), records.size() + 1,
                          pairing.levels.size()));
    return true;
  };
  for (const PlayedLevel& played : pairing.levels)
    records.push_back(
        {playtest(played.level, options).win_rate(), played.row.attempts, played.row.wins});
  return {records, *calibrate(bot, records)};
}

Json calibrated_levels_json(const Pairing& pairing, const BotFit& best) {
  Json levels = Json::list();
  for (std::size_t index = 0; index < best.records.size(); ++index) {
    const LevelRecord& record = best.records[index];
    Json level = Json::object();
    level.add("id", pairing.levels[index].row.id);
    level.add("file", pairing.levels[index].file);
    level.add("attempts", record.attempts);
    level.add("wins", record.wins);
    level.add("win_rate", players_rate(record));
    level.add("bot_win_rate", record.bot_win_rate);
    level.add("predicted", best.fit.calibration.predict(record.bot_win_rate));
    level.add("held_out", best.fit.held_out[index]);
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
  json.add("note", fit.note.empty() ? Json() : Json(fit.note));
  json.add("held_out_error", fit.held_out_error);
  json.add("mean_error", fit.mean_error);
  json.add("bot_error", fit.bot_error);
  Json errors = Json::object();
  for (const BotFit& tried : fits)
    errors.add(name(tried.fit.calibration.bot), tried.fit.held_out_error);
  json.add("held_out_error_by_bot", std::move(errors));
  json.add("levels", calibrated_levels_json(pairing, fits[0]));
  json.add("unused_rows", findings_json(pairing.unused_rows));
  json.add("unused_levels", findings_json(pairing.unused_levels));
  return json;
}

void print_calibration(const Pairing& pairing, const std::vector<BotFit>& fits) {
  const auto& [records, fit] = fits[0];
  constexpr std::string_view columns = "{:>10}  {:>7}  {:>7}  {:>8}  {}\n";
  fmt::print(columns, "Attempts", "Players", "Bot", "Held out", "Level");
  for (std::size_t index = 0; index < records.size(); ++index)
    fmt::print(columns, records[index].attempts, percent(players_rate(records[index])),
               percent(records[index].bot_win_rate), percent(fit.held_out[index]),
               printable(pairing.levels[index].row.id));

  const auto print_error = [](double error, const std::string& of_what) {
    fmt::print("  {:5.1f}  {}\n", 100 * error, of_what);
  };
  fmt::print("\nMean error over {} held-out levels, in points:\n", records.size());
  for (const BotFit& tried : fits)
    print_error(tried.fit.held_out_error,
                fmt::format("the {} bot, calibrated", name(tried.fit.calibration.bot)));
  print_error(fit.bot_error, fmt::format("the {} bot as it is", name(fit.calibration.bot)));
  print_error(fit.mean_error, "always guessing the mean");
  if (!fit.note.empty()) fmt::print("\n{}\n", fit.note);
}

void check_calibration_output(const CalibrateArguments& arguments,
                              std::vector<std::string> inputs) {
  if (!arguments.output) return;
  inputs.push_back(arguments.results);
  for (const std::string& input : inputs)
    if (is_same_file(*arguments.output, input))
      refuse(input, "The calibration would replace this file. Choose another --output.");
  check_writable(*arguments.output);
}

// What was left out goes to standard error, or with too few levels left, among the errors.
void report_unused(const Pairing& pairing, const std::string& results) {
  std::vector<Finding> unused = pairing.unused_rows;
  unused.insert(unused.end(), pairing.unused_levels.begin(), pairing.unused_levels.end());
  if (pairing.levels.size() < min_calibration_levels) {
    unused.push_back({results,
                      {fmt::format("Too few levels: {} have results, and a calibration needs {}.",
                                   pairing.levels.size(), min_calibration_levels)}});
    throw BadInput{unused};
  }
  for (const Finding& finding : unused) fmt::print(stderr, "{}\n", describe(finding, "warning"));
}

ExitStatus calibrate_files(const CalibrateArguments& arguments, Output output) {
  const std::vector<std::string> files = level_files(arguments.levels);
  check_calibration_output(arguments, files);
  const Pairing pairing = pair_results(arguments.results, files);
  report_unused(pairing, arguments.results);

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

  if (output == Output::json) {
    Json json = calibration_json(pairing, fits);
    json.add("file", saves ? Json(*arguments.output) : Json());
    print_json(json);
  } else {
    print_calibration(pairing, fits);
    if (saves)
      fmt::print("\nWrote the {} bot's calibration to {}.\n", name(best.calibration.bot),
                 printable(*arguments.output));
    else if (arguments.output)
      fmt::print("Nothing was written.\n");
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
                  required(list_option("levels", "PATH", arguments->levels,
                                       "Level files, or folders of them")),
                  file_option("--output", arguments->output, "Write the calibration to this file"),
                  bot,
                  number_option("--games", options.games, 1, max_games,
                                fmt::format("Games of each level (default {})", options.games)),
                  seed_option(options.seed, "Decides every game (default 0)"),
                  threads_option(options.threads)},
      .run = [arguments](Output output) { return calibrate_files(*arguments, output); }};
}

}  // namespace tercet::cli
