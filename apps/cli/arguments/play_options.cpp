#include "arguments/play_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "arguments/level_loader.hpp"
#include "arguments/options.hpp"
#include "lab/aids.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

Option precision_option(std::optional<double>& target) {
  const auto store = [&target](const std::string& text) {
    target = parse_rate("--precision", text);
    if (*target == 0 || *target >= 0.5)
      throw BadUsage{"--precision takes a margin above 0 and below 50%, such as 0.01 or 1%"};
  };
  return {"--precision", "RATE", "Play until the win rate is known to within this, such as 1%",
          store};
}

// A name that comes again adds to its count.
Option allowances_option(const std::string& name, std::vector<Allowance>& target,
                         const std::string& help) {
  const auto store = [name, &target](const std::string& text) {
    for (const std::string& item : split(wording::lowercase(text), ',')) {
      const std::vector<std::string> parts = split(item, '=');
      if (parts.size() > 2 || parts[0].empty())
        throw BadUsage{
            fmt::format("{} takes names with commas between them, each with or without "
                        "a count such as =2, not {}",
                        name, wording::quote(text))};
      const int count = parts.size() == 1
                            ? 1
                            : static_cast<int>(parse_number(name, parts[1], 0, lab::max_allowance));
      const auto earlier = std::ranges::find(target, parts[0], &Allowance::name);
      if (earlier == target.end()) {
        target.push_back({parts[0], count});
      } else {
        earlier->count = std::min(earlier->count + count, lab::max_allowance);
      }
    }
  };
  return {name, "LIST", help, store};
}

format::Json allowances_json(const std::vector<Allowance>& allowances) {
  format::Json json = format::Json::object();
  for (const auto& [aid, count] : allowances) json.add(aid, count);
  return json;
}

}  // namespace

PlaytestOptions PlayArguments::settled() const {
  PlaytestOptions all = options;
  all.games = games.value_or(all.precision ? lab::most_games_for_precision : all.games);
  return all;
}

std::vector<Option> game_options(PlaytestOptions& options) {
  return {seed_option(options.seed, "Decides every game (default 0)"),
          threads_option(options.threads),
          number_option("--move-cap", options.move_cap, 1, max_moves,
                        "Where a game without a move limit stops (default 500)"),
          simulations_option(options.simulations),
          allowances_option("--boosters", options.boosters,
                            "What a bot may spend in each game, as in hammer=1,switch=2"),
          allowances_option("--start-with", options.start_with,
                            "Specials to put on the first board, as in bomb,line=2")};
}

std::vector<Option> play_options(PlayArguments& arguments) {
  PlaytestOptions& options = arguments.options;
  std::vector<Option> list{
      bots_option(arguments.bots),
      games_option(arguments.games,
                   "Games of each level (default 1000); with --precision, the most"),
      precision_option(options.precision),
      set_option(arguments.sets, true),
      number_option("--deal", options.deal, 0, std::numeric_limits<std::uint64_t>::max(),
                    "Give every game this seed, so that only the player varies"),
      number_option("--first-game", options.first_game, 0, lab::max_first_game,
                    "Start at this game, to split a run (default 0)"),
      number_option("--extra-moves", options.extra_moves, 0, max_moves,
                    "Play lost games this far past the limit (default: half of it, at least 10)"),
      file_option("--calibration", arguments.bots.calibration,
                  "Also predict players' win rates, with a file from `calibrate`"),
      cohort_option(arguments.bots)};
  std::ranges::copy(game_options(options), std::back_inserter(list));
  return list;
}

void check_aids(std::span<const Level> levels, const PlaytestOptions& options) {
  for (const auto& [problem, by_all] : lab::lacked_aids(levels, options)) {
    if (by_all) throw BadInput{in_file("", {problem})};
    print_findings(stderr, in_file("", {problem}), "warning");
  }
}

void add_conditions(format::Json& json, const PlaytestOptions& options) {
  json.add("deal", options.deal ? format::Json(std::to_string(*options.deal)) : format::Json());
  json.add("boosters", allowances_json(options.boosters));
  json.add("start_with", allowances_json(options.start_with));
}

}  // namespace tercet::cli
