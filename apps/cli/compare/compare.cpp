// `tercet compare`: what a change did to win rates.
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "arguments/options.hpp"
#include "arguments/play_options.hpp"
#include "command.hpp"
#include "compare/results.hpp"
#include "format/level_compare.hpp"
#include "interrupt.hpp"
#include "printing/progress.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

struct CompareArguments {
  std::string before;
  std::string after;
  PlayArguments play;
  bool expects_same = false;
};

Option expect_same_option(bool& target) {
  return {"--expect", "same", "Exit with 1 if a win rate changed",
          [&target](const std::string& text) {
            if (wording::lowercase(text) != "same")
              throw BadUsage{"Here --expect takes only the word same, not " + wording::quote(text)};
            target = true;
          }};
}

// Levels are played by the bots of the results that they are compared with.
BotChoice bots_of_results(const Side& saved, const BotChoice& of_packs) {
  BotChoice choice{.bots = {}};
  for (const SideRow& row : saved.rows) {
    if (std::ranges::count(choice.bots, row.bot, &AnyBot::name) > 0) continue;
    const Result<Bot> built_in = parse_bot(row.bot);
    if (row.bot != of_packs.bots[0].name() && !built_in)
      refuse(saved.path, fmt::format("These results are of the bot {}. Give its file with --bot.",
                                     wording::quote(row.bot)));
    choice.bots.push_back(row.bot == of_packs.bots[0].name() ? of_packs.bots[0]
                                                             : AnyBot{*built_in});
  }
  return choice.bots == of_packs.bots ? of_packs : choice;
}

BotChoice seat_bots(const BotRequest& request, Side& before, Side& after) {
  const Side& live = after.is_saved() ? before : after;
  const bool is_named = !request.bots.empty() || request.calibration;
  BotChoice usual;
  if (!request.calibration) usual = bots_of_packs(live.found, request.cohort).value_or(usual);
  if (!is_named && before.is_saved() != after.is_saved())
    usual = bots_of_results(before.is_saved() ? before : after, usual);
  BotChoice choice = choose_bots(request, usual);

  const auto is_of_others = [&](const SideRow& row) {
    return std::ranges::count(choice.bots, row.bot, &AnyBot::name) == 0;
  };
  for (Side* side : {&before, &after}) {
    if (is_named && !std::ranges::all_of(side->rows, is_of_others))
      std::erase_if(side->rows, is_of_others);
    side->seat(choice.bots);
  }
  return choice;
}

// False after Ctrl-C.
bool play_row(SideRow& row, PlaytestOptions options) {
  if (!row.level) return true;
  row.player.put_into(options);
  const PlaytestResult result = playtest(*row.level, options);
  row.count = {result.games, result.wins};
  return !interrupted();
}

void play_pairs(const lab::LevelPairs& pairs, Side& before, Side& after, CompareRun& run) {
  ProgressLine line;
  PlaytestOptions options = run.options;
  options.extra_moves = 0;
  std::vector<lab::RatePair> rates;
  for (const auto& [old_place, new_place] : pairs.both) {
    SideRow& old = before.rows[old_place];
    SideRow& now = after.rows[new_place];
    options.progress = [&](std::uint64_t /*games*/) {
      line.show(fmt::format("Pair {} of {}, {}", run.pairs.size() + run.alike + 1,
                            pairs.both.size(), shortened(now.name)));
      return !interrupted();
    };
    if (old.level && now.level && format::plays_alike(*old.level, *now.level)) {
      ++run.alike;
    } else if (play_row(old, options) && play_row(now, options)) {
      rates.push_back(run.pairs.emplace_back(CompareRun::Pair{&old, &now}).rates());
    } else {
      break;
    }
  }
  run.unplayed = pairs.both.size() - run.pairs.size() - run.alike;
  run.comparison = lab::compare_rates(rates, run.alike);
}

ExitStatus compare_sides(const CompareArguments& arguments, Audience audience) {
  Side before = load_side(arguments.before, arguments.play.sets);
  Side after = load_side(arguments.after, arguments.play.sets);
  CompareRun run{arguments.play.settled(),
                 seat_bots(arguments.play.bots, before, after).calibration};
  std::vector<Level> levels;
  for (const Side* side : {&before, &after}) {
    for (const LoadedLevel& loaded : side->levels) levels.push_back(loaded.level);
    std::ranges::copy(side->found.passed_over, std::back_inserter(run.passed_over));
  }
  if (!levels.empty()) {
    check_aids(levels, run.options);
  } else if (!arguments.play.sets.empty() || !conditions_text(run.options).empty()) {
    throw BadUsage{"Both sides are saved results, so nothing can be played in another way"};
  }

  const lab::LevelPairs pairs = pair_rows(before, after);
  if (pairs.both.empty())
    refuse("",
           "No level is on both sides. Levels are known by their ids, or else by their paths or "
           "names. Where a side has several bots or settings, those must be the same too.");
  for (const std::size_t place : pairs.removed) run.removed.push_back(&before.rows[place]);
  for (const std::size_t place : pairs.added) run.added.push_back(&after.rows[place]);

  catch_interrupt();
  play_pairs(pairs, before, after, run);
  if (audience == Audience::programs) {
    print_comparison_json(run);
  } else {
    print_comparison(run);
  }
  if (run.unplayed > 0) return ExitStatus::interrupted;
  return arguments.expects_same && !run.comparison.changed.empty() ? ExitStatus::no
                                                                   : ExitStatus::ok;
}

}  // namespace

Command compare_command() {
  const auto arguments = std::make_shared<CompareArguments>();
  std::vector<Option> list{
      required(file_option("before", arguments->before,
                           "A level, a folder, a pack, or the JSON or CSV of a playtest")),
      required(file_option("after", arguments->after, "The same, after the change"))};
  for (Option& side : list) side.value = "PATH";
  std::ranges::copy(play_options(arguments->play), std::back_inserter(list));
  list.push_back(expect_same_option(arguments->expects_same));
  return {.name = "compare",
          .summary = "List the levels whose win rates a change has moved",
          .footer = "Example: tercet compare last-week.json levels --games 4000",
          .options = std::move(list),
          .run = [arguments](Audience audience) { return compare_sides(*arguments, audience); }};
}

}  // namespace tercet::cli
