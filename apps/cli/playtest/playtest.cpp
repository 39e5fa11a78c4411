// `tercet playtest`: bots play each level many times.
#include <fmt/core.h>

#include <memory>

#include <algorithm>
#include <chrono>

#include "arguments/level_loader.hpp"
#include "arguments/options.hpp"
#include "arguments/play_options.hpp"
#include "command.hpp"
#include "interrupt.hpp"
#include "lab/aids.hpp"
#include "level_search.hpp"
#include "playtest/outputs.hpp"
#include "playtest/views.hpp"
#include "printing/progress.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

struct PlaytestArguments {
  std::vector<std::string> levels;
  PlayArguments play;
  std::optional<Interval> expected;
  bool expects_targets = false;
  std::optional<double> tolerance;
  PlaytestPaths paths;
  bool details = false;
  bool force = false;
};

Option expect_option(PlaytestArguments& target) {
  const auto store = [&target](const std::string& text) {
    target.expects_targets = wording::lowercase(text) == "targets";
    if (target.expects_targets) return;
    if (text.find(':') == std::string::npos)
      throw BadUsage{
          "--expect takes the word targets, or two rates, such as 0.3:0.7 or 30%:70%, "
          "not " +
          wording::quote(text)};
    target.expected = parse_range("--expect", text);
  };
  return {"--expect", "WHAT",
          "Exit with 1 if a level is off its target (targets), or outside a range (LOW:HIGH)",
          store};
}

// Every entry, without results. The files that it reads are added to `inputs`.
PlaytestRun plan_playtest(const PlaytestArguments& arguments, const FoundLevels& found,
                          std::vector<std::string>& inputs) {
  const BotRequest& request = arguments.play.bots;
  const std::optional<BotChoice> of_packs =
      request.calibration ? std::nullopt : bots_of_packs(found, request.cohort);
  const BotChoice choice = arguments.expects_targets
                               ? choose_bots_for_targets(request, found)
                               : choose_bots(request, of_packs.value_or(BotChoice{}));
  LevelLoader loader(arguments.play.sets);
  loader.add(found);
  const std::vector<LoadedLevel> levels = loader.finish();
  inputs.insert(inputs.end(), loader.rulebooks().begin(), loader.rulebooks().end());
  inputs.insert(inputs.end(), choice.files.begin(), choice.files.end());

  PlaytestRun run{arguments.play.settled(),  choice.bots,  choice.calibration, arguments.expected,
                  arguments.expects_targets, levels.size()};
  // A target says nothing about other players, aids or one deal, unless the user asks for that.
  const bool is_as_meant = of_packs && choice.calibration == of_packs->calibration &&
                           !lab::has_aids(run.options) && !run.options.deal;
  const auto is_held = [&](const AnyBot& bot) {
    return arguments.expects_targets || (is_as_meant && bot == of_packs->bots[0]);
  };
  std::vector<Level> played;
  for (const LoadedLevel& loaded : levels) {
    played.push_back(loaded.level);
    for (const AnyBot& bot : run.bots) {
      Entry entry{loaded.file, loaded.name, loaded.level, bot, loaded.settings, loaded.chapter()};
      if (is_held(bot)) {
        entry.target = loaded.target();
        entry.allowed_rates = loaded.allowed(arguments.tolerance);
      }
      run.entries.push_back(std::move(entry));
    }
  }
  check_aids(played, run.options);
  if (arguments.expects_targets && !run.has_targets()) refuse_without_targets();
  return run;
}

void play_entries(PlaytestRun& run) {
  const auto start = std::chrono::steady_clock::now();
  ProgressLine line;
  const std::string out_of = run.options.precision ? "" : " of " + grouped(run.options.games);
  for (std::size_t i = 0; i < run.entries.size() && !interrupted(); ++i) {
    Entry& entry = run.entries[i];
    const std::string heading =
        fmt::format("Level {} of {}, {}, {} bot", (i / run.bots.size()) + 1, run.level_count,
                    shortened(entry.name), shortened(entry.bot.name()));
    PlaytestOptions options = run.options_for(entry);
    options.progress = [&](std::uint64_t games) {
      line.show(fmt::format("{}: {}{} games", heading, grouped(games), out_of));
      return !interrupted();
    };
    entry.keep(playtest(entry.level, options));
  }
  run.interrupted = interrupted();
  std::erase_if(run.entries, [](const Entry& entry) { return entry.result.games == 0; });
  run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  run.judge_targets();
}

ExitStatus playtest_levels(const PlaytestArguments& arguments, Audience audience) {
  const FoundLevels found = find_levels(arguments.levels);
  std::vector<std::string> inputs = found.inputs();
  PlaytestRun run = plan_playtest(arguments, found, inputs);
  PlaytestOutputs outputs(arguments.paths, run, OutputGuard(inputs, audience, arguments.force));

  catch_interrupt();
  play_entries(run);
  outputs.save(run);  // First, since a closed pipe ends the program when it prints.
  run.interrupted = run.interrupted || outputs.cut_short();

  if (audience == Audience::programs) {
    print_playtest_json(run, outputs, found.passed_over);
  } else {
    print_playtest(run, arguments.details);
    outputs.print();
    if (run.expected) print_expectation(run);
    if (run.expects_targets) print_standings(run);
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
  PlaytestPaths& paths = arguments->paths;
  Option games =
      file_option("--save-games", paths.games, "Write the replay of every game into this folder");
  games.value = "FOLDER";
  std::vector<Option> list = play_options(arguments->play);
  list.insert(list.begin(), levels_option(arguments->levels));
  list.insert(list.end(),
              {expect_option(*arguments), tolerance_option(arguments->tolerance),
               flag_option("--details", arguments->details,
                           "Print each level in full, instead of one table"),
               file_option("--report", paths.report, "Write a web page with charts and heat maps"),
               file_option("--csv", paths.csv, "Write a table for a spreadsheet"),
               file_option("--save-win", paths.win,
                           "Write the replay of a won game, for each level and bot"),
               file_option("--save-loss", paths.loss, "The same for a lost game"), games,
               force_option(arguments->force)});
  return {.name = "playtest",
          .summary = "Have bots play levels many times, to see how hard they are",
          .footer =
              "Examples: tercet playtest levels/showcase --bot casual,greedy --report report.html\n"
              "          tercet playtest levels/campaign --expect targets",
          .options = std::move(list),
          .run = [arguments](Audience audience) { return playtest_levels(*arguments, audience); }};
}

}  // namespace tercet::cli
