// `tercet seeds`: which deals of a level are easy or hard.
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <memory>

#include "arguments/level_loader.hpp"
#include "arguments/options.hpp"
#include "arguments/play_options.hpp"
#include "command.hpp"
#include "interrupt.hpp"
#include "lab/experiment_json.hpp"
#include "level_file.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/progress.hpp"
#include "printing/table.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

struct SeedsArguments {
  std::string level;
  PlayArguments play;
  lab::DealOptions deals;
};

lab::DealSurvey survey_with_progress(const Level& level, PlaytestOptions options,
                                     const lab::DealOptions& deals) {
  ProgressLine line;
  std::string doing;
  options.progress = [&](std::uint64_t /*games*/) {
    line.show(doing);
    return !interrupted();
  };
  const lab::DealPlayer play = lab::local_deal_player(level, options);
  return lab::survey_deals(deals, [&](std::span<const std::uint64_t> seeds,
                                      std::uint64_t first_game, std::uint64_t games) {
    std::vector<lab::WinCount> counts;
    for (const std::uint64_t& seed : seeds) {
      doing = first_game > 0 ? fmt::format("Confirming seed {}", seed)
                             : fmt::format("Deal {} of {}", counts.size() + 1, seeds.size());
      const std::vector<lab::WinCount> played = play({&seed, 1}, first_game, games);
      if (played.empty()) break;
      counts.push_back(played[0]);
    }
    return counts;
  });
}

void print_deals(std::string_view heading, std::span<const lab::RatedDeal> deals) {
  Table table(">>>");
  table.add({"Seed", "Win rate", "+/-"});
  for (const auto& [seed, count] : deals)
    table.add({std::to_string(seed), percent(count.rate()),
               fmt::format("{:.1f}", 100 * lab::margin(lab::wilson(count)))});
  fmt::print("\n{}\n", heading);
  table.print("  ");
}

void print_ranking(const lab::DealSurvey& survey, std::size_t shown) {
  const std::span ranked(survey.ranked);
  const auto rate_at = [&](std::size_t tenths) {
    return whole_percent(ranked[(ranked.size() - 1) * tenths / 10].count.rate());
  };
  fmt::print("  Won        {} of {}\n", percent(survey.total.rate()),
             counted(survey.total.games, "game"));
  fmt::print("  Spread     8 deals in 10 from {}% to {}%\n", rate_at(9), rate_at(1));
  if (survey.explained)
    fmt::print("  Explained  {}% of the outcome by the deal, and the rest by how it is played\n",
               whole_percent(*survey.explained));
  if (ranked.size() <= 2 * shown) {
    print_deals("From the easiest to the hardest", ranked);
  } else {
    print_deals("Easiest", ranked.first(shown));
    print_deals("Hardest", ranked.last(shown));
  }
}

void print_survey(const lab::DealSurvey& survey, const lab::DealOptions& deals) {
  constexpr std::size_t beside_a_range = 3;
  if (!survey.ranked.empty()) print_ranking(survey, deals.wanted ? beside_a_range : deals.count);
  if (deals.wanted) {
    const std::string range = target_text({deals.wanted->low, deals.wanted->high});
    if (!survey.found.empty())
      print_deals(fmt::format("Within {}, each confirmed on {}", range,
                              counted(survey.found[0].count.games, "fresh game")),
                  survey.found);
    if (survey.found.size() < deals.count && !survey.stopped)
      fmt::print("\n{} within {}. Raise --deals, or widen the range.\n",
                 survey.found.empty()
                     ? "No seed is"
                     : fmt::format("Only {} of these seeds are", survey.found.size()),
                 range);
  }
  if (survey.stopped)
    fmt::print("\nInterrupted after {} of {}.\n", grouped(survey.ranked.size()),
               counted(deals.deals, "deal"));
}

ExitStatus survey_seeds(const SeedsArguments& arguments, Audience audience) {
  const Level level = load_one_level(arguments.level, arguments.play.sets);
  if (level.design().goals.empty())
    refuse(arguments.level, "This level has no goals, so no deal of it can be won.");
  PlaytestOptions options = arguments.play.options;
  const AnyBot bot = choose_bots(arguments.play.bots).bots[0];
  bot.put_into(options);
  check_aids({&level, 1}, options);

  catch_interrupt();
  const lab::DealSurvey survey = survey_with_progress(level, options, arguments.deals);
  if (audience == Audience::programs) {
    Json json = naming_json(level, arguments.level);
    json.add("bot", bot.name());
    json.add("seed", std::to_string(options.seed));
    lab::add_deal_survey(json, survey, arguments.deals);
    print_json(json);
  } else {
    fmt::print("{}\n",
               printable(fmt::format(
                   "{} ({}), {} bot, {}{}", title(level, arguments.level), arguments.level,
                   bot.name(), counted(survey.ranked.size(), "deal"), conditions_text(options))));
    print_survey(survey, arguments.deals);
  }
  if (survey.stopped) return ExitStatus::interrupted;
  return arguments.deals.wanted && survey.found.empty() ? ExitStatus::no : ExitStatus::ok;
}

}  // namespace

Command seeds_command() {
  const auto arguments = std::make_shared<SeedsArguments>();
  lab::DealOptions& deals = arguments->deals;
  std::vector<Option> list{
      required(file_option("level", arguments->level, "A level file")),
      number_option("--deals", deals.deals, 1, lab::max_deals,
                    fmt::format("How many seeds to try (default {})", deals.deals)),
      number_option("--first-deal", deals.first_deal, 0,
                    std::numeric_limits<std::uint64_t>::max() - lab::max_deals,
                    "The first of those seeds (default 0)"),
      number_option("--games", deals.games, 2, lab::max_games_of_deal,
                    fmt::format("Games of each deal (default {})", deals.games)),
      range_option("--range", deals.wanted, "List seeds whose win rates are in this range"),
      number_option("--count", deals.count, 1, lab::max_deals,
                    fmt::format("How many seeds to list (default {})", deals.count)),
      bot_option(arguments->play.bots),
      set_option(arguments->play.sets, false)};
  std::ranges::copy(game_options(arguments->play.options), std::back_inserter(list));
  return {.name = "seeds",
          .summary = "Rank a level's deals by how easy they are, and find fair ones",
          .footer = "Example: tercet seeds levels/blockers.json --range 40%:60%",
          .options = std::move(list),
          .run = [arguments](Audience audience) { return survey_seeds(*arguments, audience); }};
}

}  // namespace tercet::cli
