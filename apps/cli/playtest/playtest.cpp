// `tercet playtest`: bots play each level many times.
#include <fmt/core.h>

#include <memory>

#include <algorithm>
#include <chrono>

#include "arguments/bot_choice.hpp"
#include "arguments/options.hpp"
#include "command.hpp"
#include "files.hpp"
#include "interrupt.hpp"
#include "lab/options_json.hpp"
#include "level_search.hpp"
#include "playtest/outputs.hpp"
#include "playtest/views.hpp"
#include "printing/progress.hpp"
#include "printing/words.hpp"
#include "report.hpp"
#include "rules/wording.hpp"
#include "shared_findings.hpp"

namespace tercet::cli {
namespace {

struct PlaytestArguments {
  std::vector<std::string> levels;
  std::vector<Bot> bots;
  std::optional<std::string> calibration;
  std::optional<std::uint64_t> games;
  std::optional<Interval> expected;
  PlaytestOptions options;
  PlaytestPaths paths;
  bool details = false;
  bool force = false;
};

Option expect_option(std::optional<Interval>& target) {
  const auto store = [&target](const std::string& text) {
    const std::vector<std::string> ends = split(text, ':');
    if (ends.size() != 2)
      throw BadUsage{"--expect takes two rates, such as 0.3:0.7 or 30%:70%, not " +
                     wording::quote(text)};
    target = {parse_rate("--expect", ends[0]), parse_rate("--expect", ends[1])};
    if (target->low > target->high) throw BadUsage{"--expect takes the lower rate first"};
  };
  return {"--expect", "LOW:HIGH", "Exit with 1 if a win rate is outside this range", store};
}

Option precision_option(std::optional<double>& target) {
  const auto store = [&target](const std::string& text) {
    target = parse_rate("--precision", text);
    if (*target == 0 || *target >= 0.5)
      throw BadUsage{"--precision takes a margin above 0 and below 50%, such as 0.01 or 1%"};
  };
  return {"--precision", "RATE", "Play until the win rate is known to within this, such as 1%",
          store};
}

// Every entry, without results. All levels load now, so that no bad file waits behind a long test.
// Their rulebooks are added to `inputs`.
PlaytestRun plan_playtest(const PlaytestArguments& arguments, const std::vector<std::string>& files,
                          std::vector<std::string>& inputs) {
  const BotChoice choice = choose_bots(arguments.bots, arguments.calibration);
  PlaytestRun run{arguments.options, choice.bots, choice.calibration, arguments.expected,
                  files.size()};
  run.options.games = arguments.games.value_or(run.options.precision ? lab::most_games_for_precision
                                                                     : run.options.games);
  BadInput bad;
  SharedFindings shared;
  for (const std::string& file : files) {
    try {
      const Level level = load_level(file, &inputs);
      for (const Bot bot : run.bots) run.entries.push_back({file, title(level, file), level, bot});
    } catch (const BadInput& own) {
      std::ranges::copy(shared.sift(file, own.errors), std::back_inserter(bad.errors));
    }
  }
  std::ranges::copy(shared.in_rulebooks(files.size()), std::back_inserter(bad.errors));
  if (!bad.errors.empty()) throw BadInput{bad};
  return run;
}

void play_entries(PlaytestRun& run) {
  const auto start = std::chrono::steady_clock::now();
  ProgressLine line;
  PlaytestOptions options = run.options;
  const std::string out_of = options.precision ? "" : " of " + grouped(options.games);
  for (std::size_t i = 0; i < run.entries.size() && !interrupted(); ++i) {
    Entry& entry = run.entries[i];
    const std::string heading =
        fmt::format("Level {} of {}, {}, {} bot", (i / run.bots.size()) + 1, run.level_count,
                    shortened(entry.name), name(entry.bot));
    options.bot = entry.bot;
    options.progress = [&](std::uint64_t games) {
      line.show(fmt::format("{}: {}{} games", heading, grouped(games), out_of));
      return !interrupted();
    };
    entry.keep(playtest(entry.level, options));
  }
  run.interrupted = interrupted();
  std::erase_if(run.entries, [](const Entry& entry) { return entry.result.games == 0; });
  run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

ExitStatus playtest_levels(const PlaytestArguments& arguments, Audience audience) {
  const FoundLevels found = find_levels(arguments.levels);
  std::vector<std::string> inputs = found.files;
  PlaytestRun run = plan_playtest(arguments, found.files, inputs);
  run.passed_over = found.passed_over;
  if (arguments.calibration) inputs.push_back(*arguments.calibration);
  PlaytestOutputs outputs(arguments.paths, run, OutputGuard(inputs, audience, arguments.force));

  catch_interrupt();
  play_entries(run);
  outputs.save(run);  // First, since a closed pipe ends the program when it prints.
  run.interrupted = run.interrupted || outputs.cut_short();

  if (audience == Audience::programs) {
    print_playtest_json(run, outputs);
  } else {
    print_playtest(run, arguments.details);
    outputs.print();
    if (run.expected) print_expectation(run);
  }
  print_findings(stderr, outputs.errors(), "error");
  if (!outputs.errors().empty()) return ExitStatus::bad_input;
  if (run.interrupted) return ExitStatus::interrupted;
  const auto unexpected = [&](const Entry& entry) { return run.is_unexpected(entry); };
  return std::ranges::any_of(run.entries, unexpected) ? ExitStatus::no : ExitStatus::ok;
}

}  // namespace

Command playtest_command() {
  const auto arguments = std::make_shared<PlaytestArguments>();
  PlaytestOptions& options = arguments->options;
  PlaytestPaths& paths = arguments->paths;
  std::vector<Option> list{
      levels_option(arguments->levels),
      bots_option(arguments->bots),
      games_option(arguments->games,
                   "Games of each level (default 1000); with --precision, the most"),
      precision_option(options.precision),
      seed_option(options.seed, "Decides every game (default 0)"),
      number_option("--first-game", options.first_game, 0, lab::max_first_game,
                    "Start at this game, to split a run (default 0)"),
      threads_option(options.threads),
      number_option("--extra-moves", options.extra_moves, 0, max_moves,
                    "Play lost games this far past the limit (default: half of it, at least 10)"),
      number_option("--move-cap", options.move_cap, 1, max_moves,
                    "Where a game without a move limit stops (default 500)"),
      simulations_option(options.simulations),
      file_option("--calibration", arguments->calibration,
                  "Also predict players' win rates, with a file from `calibrate`"),
      expect_option(arguments->expected),
      flag_option("--details", arguments->details,
                  "Print each level in full, instead of one table"),
      file_option("--report", paths.report, "Write a web page with charts and heat maps"),
      file_option("--csv", paths.csv, "Write a table for a spreadsheet"),
      file_option("--save-win", paths.win,
                  "Write the replay of a won game, for each level and bot"),
      file_option("--save-loss", paths.loss, "The same for a lost game"),
      force_option(arguments->force)};
  return {
      .name = "playtest",
      .summary = "Have bots play levels many times, to see how hard they are",
      .footer = "Example: tercet playtest levels/showcase --bot casual,greedy --report report.html",
      .options = std::move(list),
      .run = [arguments](Audience audience) { return playtest_levels(*arguments, audience); }};
}

}  // namespace tercet::cli
