#include "playtest_facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "terminal.hpp"

namespace tercet::cli {
namespace {

// "12,500".
std::string grouped(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string games_text(std::uint64_t games) {
  return grouped(games) + (games == 1 ? " game" : " games");
}

// A rare thing is counted, since "0.0%" would read as never.
std::string how_often(std::uint64_t count, const PlaytestResult& result) {
  const double share = ratio(count, result.games);
  return share < 0.001 ? games_text(count) : percent(share) + " of games";
}

std::string with_interval(double rate, Interval interval) {
  return fmt::format("{} ({} to {})", percent(rate), percent(interval.low), percent(interval.high));
}

double margin_of(const PlaytestResult& result) {
  return (result.interval().high - result.interval().low) / 2;
}

std::string moves_text(const Tested& tested) {
  const auto limit = tested.design().moves;
  std::string text = limit ? fmt::format("{} allowed", *limit) : "no limit";
  const auto best = tested.result.moves_needed(best_share);
  if (!best)
    return text + fmt::format("; even with {}, under 5% of games are won", tested.result.horizon);
  text += fmt::format("; the best 5% of games need {}", *best);
  const auto median = tested.result.moves_needed(0.5);
  return median ? text + fmt::format(", and half need {}", *median) : text;
}

void add_winning(std::vector<Fact>& facts, const Tested& tested, const PlaytestRun& run) {
  const PlaytestResult& result = tested.result;
  facts.push_back(
      {"Won", fmt::format("{}: {} of {}", with_interval(result.win_rate(), result.interval()),
                          grouped(result.wins), games_text(result.games))});
  if (run.calibration)
    facts.push_back({"Players", with_interval(run.predicted(result.win_rate()),
                                              run.predicted(result.interval())) +
                                    ", predicted"});
  if (const auto attempts = result.attempts_per_win())
    facts.push_back({"Attempts", fmt::format("{:.1f} for each win", *attempts)});
  facts.push_back({"Moves", moves_text(tested)});
  if (result.near_misses > 0) {
    const int more = std::min(near_miss_moves, result.horizon - *tested.design().moves);
    facts.push_back(
        {"Near misses", fmt::format("{} needed at most {}", how_often(result.near_misses, result),
                                    counted(more, "more move"))});
  }
  for (std::size_t goal = 0; goal < result.goals.size(); ++goal) {
    const auto missing = lab::mean_missing(tested.result.goals[goal]);
    if (!missing) continue;
    facts.push_back(
        {"Unmet goal", fmt::format("{} in {}, {:.{}f} short on average", tested.goal_name(goal),
                                   how_often(result.goals[goal].failed, result), *missing,
                                   *missing < 100 ? 1 : 0)});
  }
}

std::string trouble_of(const Tested& tested) {
  const PlaytestResult& result = tested.result;
  const std::uint64_t losses = result.games - result.wins;
  if (losses == 0 && tested.design().seconds) return "(clock ignored)";
  if (2 * result.lost_to_fuse > losses) return "fuses";
  if (2 * result.stuck > losses) return "no legal swap";
  const auto goal = tested.hardest_goal();
  return goal ? tested.goal_name(*goal) : "";
}

}  // namespace

std::vector<Fact> facts_of(const Tested& tested, const PlaytestRun& run) {
  const PlaytestResult& result = tested.result;
  std::vector<Fact> facts;
  if (tested.has_goals()) {
    add_winning(facts, tested, run);
  } else {
    facts.push_back({"Played", games_text(result.games) + ", with no goals to win"});
  }
  const auto add_if_any = [&](const char* label, std::uint64_t count, std::string_view what) {
    if (count > 0) facts.push_back({label, fmt::format("{} {}", how_often(count, result), what)});
  };
  add_if_any("Fuses", result.lost_to_fuse, "ended when a fuse burned down");
  add_if_any("Stuck", result.stuck, "ended with no legal swap");
  add_if_any("Unfinished", result.unfinished,
             "stopped at the cap of " + counted(run.options.move_cap, "move"));
  add_if_any("Shuffles", result.shuffled_games, "had one or more");
  if (tested.design().seconds) facts.push_back({"Clock", "ignored: bots take no time to move"});
  const auto score = [&](double share) { return grouped(*result.scores.percentile(share)); };
  facts.push_back({"Score", fmt::format("median {}; 8 games in 10 from {} to {}", score(0.5),
                                        score(0.1), score(0.9))});
  facts.push_back({"Per move", fmt::format("{:.1f} legal swaps, {:.1f} gems cleared, {:.1f} steps",
                                           ratio(result.legal_swaps, result.moves_played),
                                           ratio(result.cleared, result.moves_played),
                                           ratio(result.steps, result.moves_played))});
  return facts;
}

Overview overview_of(const Tested& tested, const PlaytestRun& run) {
  const PlaytestResult& result = tested.result;
  const auto limit = tested.design().moves;
  Overview overview{.moves = limit ? std::to_string(*limit) : "-", .win_rate = "no goals"};
  if (!tested.has_goals()) return overview;
  const auto attempts = result.attempts_per_win();
  const auto best = result.moves_needed(best_share);
  overview.win_rate = percent(result.win_rate());
  overview.margin = fmt::format("{:.1f}", 100 * margin_of(result));
  if (run.calibration) overview.players = percent(run.predicted(result.win_rate()));
  overview.attempts = attempts ? fmt::format("{:.1f}", *attempts) : "-";
  overview.best_moves = best ? std::to_string(*best) : fmt::format(">{}", result.horizon);
  const bool played_on = limit && result.horizon >= *limit + near_miss_moves;
  overview.near_misses =
      played_on ? whole_percent(ratio(result.near_misses, result.games)) + "%" : "-";
  overview.trouble = trouble_of(tested);
  return overview;
}

std::string describe_run(const PlaytestRun& run) {
  const PlaytestOptions& options = run.options;
  std::string text = fmt::format("{} by {}, seed {}", games_text(run.games()),
                                 run.bots.size() == 1 ? fmt::format("the {} bot", name(run.bots[0]))
                                                      : counted(run.bots.size(), "bot"),
                                 options.seed);
  if (options.first_game > 0) text += fmt::format(", from game {}", options.first_game);
  const auto imprecise = [&](const Tested& tested) {
    return margin_of(tested.result) > *options.precision;
  };
  if (options.precision && !run.interrupted && std::ranges::any_of(run.entries, imprecise))
    text += ", too few for the precision asked";
  return text;
}

std::string describe_interruption(const PlaytestRun& run) {
  if (run.entries.empty()) return "Interrupted before any game was played.";
  const Tested& last = run.entries.back();
  return fmt::format("Interrupted at level {} of {}, after {} of it by the {} bot.",
                     run.by_level().size(), run.level_count, games_text(last.result.games),
                     name(last.bot));
}

std::string expected_range(const PlaytestRun& run) {
  return fmt::format("{:g}% to {:g}%", 100 * run.expected->low, 100 * run.expected->high);
}

std::string whole_percent(double share) {
  if (share > 0 && share < 0.005) return "<1";
  return std::to_string(share < 1 ? std::min(std::lround(100 * share), 99L) : 100);
}

}  // namespace tercet::cli
