// `tercet playtest`: a bot plays each level many times.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "files.hpp"
#include "options.hpp"
#include "report.hpp"
#include "terminal.hpp"

namespace tercet::cli {
namespace {

struct PlaytestArguments {
  std::vector<std::string> levels;
  PlaytestOptions options;
};

struct Tested {
  std::string file;
  Level level;
  PlaytestResult result{};
};

double per_move(std::uint64_t total, const PlaytestResult& result) {
  return static_cast<double>(total) /
         static_cast<double>(std::max<std::uint64_t>(result.moves_played, 1));
}

// Rewrites one line of a terminal; an empty text erases it.
void show_progress(std::string_view text) {
  if (is_terminal(stderr)) fmt::print(stderr, "\r\x1b[K{}", printable(text));
}

Json level_json(const Tested& tested) {
  const PlaytestResult& result = tested.result;
  Json interval = Json::list();
  interval.add(result.interval().low);
  interval.add(result.interval().high);
  Json json = Json::object();
  json.add("name", title(tested.level, tested.file));
  json.add("file", tested.file);
  json.add("games", result.games);
  json.add("wins", result.wins);
  json.add("win_rate", result.win_rate());
  json.add("interval", std::move(interval));
  json.add("stuck", result.stuck);
  json.add("unfinished", result.unfinished);
  json.add("shuffles", result.shuffles);
  json.add("moves_played", result.moves_played);
  json.add("mean_legal", per_move(result.legal_swaps, result));
  json.add("mean_cleared", per_move(result.cleared, result));
  json.add("mean_steps", per_move(result.steps, result));
  return json;
}

void print_level(const Tested& tested, const PlaytestOptions& options) {
  const PlaytestResult& result = tested.result;
  fmt::print("{} ({})\n", printable(title(tested.level, tested.file)), printable(tested.file));
  if (tested.level.design().goals.empty()) {
    fmt::print("  Games       {}, with no goals to win\n", result.games);
  } else {
    fmt::print("  Won         {} of {}, {:.1f}% (95% interval {:.1f}% to {:.1f}%)\n", result.wins,
               result.games, 100 * result.win_rate(), 100 * result.interval().low,
               100 * result.interval().high);
  }
  if (result.stuck > 0) fmt::print("  Stuck       {}\n", result.stuck);
  if (result.unfinished > 0)
    fmt::print("  Unfinished  {}, stopped after {}\n", result.unfinished,
               counted(options.move_cap, "move"));
  fmt::print("  Moves       {}, with {}\n", result.moves_played,
             counted(result.shuffles, "shuffle"));
  fmt::print("  Per move    {:.2f} legal swaps, {:.2f} gems cleared, {:.2f} steps\n\n",
             per_move(result.legal_swaps, result), per_move(result.cleared, result),
             per_move(result.steps, result));
}

ExitStatus playtest_levels(const PlaytestArguments& arguments, Output output) {
  const PlaytestOptions& options = arguments.options;
  // All load first, so that a bad file does not wait behind a long test.
  std::vector<Tested> levels;
  levels.reserve(arguments.levels.size());
  for (const std::string& file : arguments.levels) levels.push_back({file, load_level(file)});

  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  std::uint64_t moves = 0;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    Tested& tested = levels[i];
    show_progress(fmt::format("Playing level {} of {}...", i + 1, levels.size()));
    tested.result = playtest(tested.level, options);
    show_progress("");
    moves += tested.result.moves_played;
    if (output == Output::people) print_level(tested, options);
  }
  const double seconds =
      std::chrono::duration<double>(std::max(Clock::now() - start, Clock::duration(1))).count();
  const double rate = static_cast<double>(moves) / seconds;

  if (output == Output::people) {
    fmt::print("The {} bot, seed {}: {:.2f} s on {}, {:.0f} moves a second.\n", name(options.bot),
               options.seed, seconds, counted(options.threads, "thread"), rate);
    return ExitStatus::ok;
  }
  Json json = Json::object();
  json.add("bot", name(options.bot));
  json.add("seed", std::to_string(options.seed));
  json.add("move_cap", options.move_cap);
  json.add("levels", Json::list_of(levels, level_json));
  json.add("threads", options.threads);
  json.add("seconds", seconds);
  json.add("moves_per_second", rate);
  print_json(json);
  return ExitStatus::ok;
}

}  // namespace

Command playtest_command() {
  const auto arguments = std::make_shared<PlaytestArguments>();
  PlaytestOptions& options = arguments->options;
  return {.name = "playtest",
          .summary = "Have a bot play levels many times, to see how hard they are",
          .footer = "Example: tercet playtest levels/*.json --bot random --games 10000",
          .options = {required(list_option("levels", "FILE", arguments->levels, "Level files")),
                      bot_option(options.bot),
                      number_option("--games", options.games, 1, max_games,
                                    "Games of each level (default 1000)"),
                      seed_option(options.seed, "Decides every game (default 0)"),
                      threads_option(options.threads),
                      number_option("--move-cap", options.move_cap, 1, max_moves,
                                    "Where a game without a move limit stops (default 500)")},
          .run = [arguments](Output output) { return playtest_levels(*arguments, output); }};
}

}  // namespace tercet::cli
