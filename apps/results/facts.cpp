#include "results/facts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "results/words.hpp"

namespace tercet::cli {
namespace {

// A rare thing is counted, since "0.0%" would read as never.
std::string how_often(std::uint64_t count, const PlaytestResult& result) {
  const double share = ratio(count, result.games);
  return share < 0.001 ? counted(count, "game") : percent(share) + " of games";
}

std::string moves_text(const Entry& entry) {
  const auto limit = entry.design().moves;
  std::string text = limit ? fmt::format("{} allowed", *limit) : "no limit";
  const auto best = entry.result.moves_needed(best_share);
  if (!best)
    return text + fmt::format("; even with {}, under 5% of games are won", entry.result.horizon);
  text += fmt::format("; the best 5% of games need {}", *best);
  const auto median = entry.result.moves_needed(0.5);
  return median ? text + fmt::format(", and half need {}", *median) : text;
}

std::string standing_text(lab::Standing standing) {
  switch (standing) {
    case lab::Standing::on_target: break;
    case lab::Standing::unsure: return "off, but by no more than noise explains";
    case lab::Standing::too_hard: return "too hard";
    case lab::Standing::too_easy: return "too easy";
  }
  return "met";
}

void add_aids(std::vector<Fact>& facts, const Entry& entry, const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  const PlaytestResult unaided = lab::unaided_part(result);
  facts.push_back({"Unaided", fmt::format("{}, so the aids add {:.1f} points",
                                          with_interval(unaided.win_rate(), unaided.interval()),
                                          100 * (result.win_rate() - unaided.win_rate()))});
  if (!run.options.boosters.empty())
    facts.push_back({"Boosters", fmt::format("{:.2f} spent in a game, on average",
                                             ratio(result.boosters_spent, result.games))});
}

void add_saving(std::vector<Fact>& facts, const Entry& entry) {
  const PlaytestResult& result = entry.result;
  const auto saved = lab::share_saved(result, entry.design());
  if (!saved) return;
  std::string text = fmt::format("would save {} of the losses", percent(*saved));
  if (result.unaided)
    if (const auto unaided = lab::share_saved(lab::unaided_part(result), entry.design()))
      text += fmt::format(", and {} of the unaided ones", percent(*unaided));
  facts.push_back({fmt::format("+{} moves", near_miss_moves), text});
}

void add_winning(std::vector<Fact>& facts, const Entry& entry, const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  facts.push_back(
      {"Won", fmt::format("{}: {} of {}", with_interval(result.win_rate(), result.interval()),
                          grouped(result.wins), counted(result.games, "game"))});
  if (run.calibration)
    facts.push_back({"Players", with_interval(run.predicted(result.win_rate()),
                                              run.predicted(result.interval())) +
                                    ", predicted"});
  if (entry.allowed_rates)
    facts.push_back({"Target", target_text(*entry.target) + ": " + standing_text(entry.standing)});
  if (result.unaided) add_aids(facts, entry, run);
  if (const auto attempts = result.attempts_per_win())
    facts.push_back({"Attempts", fmt::format("{:.1f} for each win", *attempts)});
  facts.push_back({"Moves", moves_text(entry)});
  if (result.near_misses > 0) {
    const int more = std::min(near_miss_moves, result.horizon - *entry.design().moves);
    facts.push_back(
        {"Near misses", fmt::format("{} needed at most {}", how_often(result.near_misses, result),
                                    counted(more, "more move"))});
  }
  add_saving(facts, entry);
  for (std::size_t goal = 0; goal < result.goals.size(); ++goal) {
    const auto missing = lab::mean_missing(result.goals[goal]);
    if (!missing) continue;
    facts.push_back(
        {"Unmet goal", fmt::format("{} in {}, {:.{}f} short on average", entry.goal_name(goal),
                                   how_often(result.goals[goal].failed, result), *missing,
                                   *missing < 100 ? 1 : 0)});
  }
}

std::string no_legal_move(const Entry& entry) {
  return entry.design().rules.groups ? "no legal tap" : "no legal swap";
}

std::string choices_text(const Entry& entry) {
  const PlaytestResult& result = entry.result;
  std::string swaps =
      fmt::format("{:.1f} legal swaps", ratio(result.legal_swaps, result.moves_played));
  std::string taps =
      fmt::format("{:.1f} cells to tap", ratio(result.legal_taps, result.moves_played));
  if (entry.design().rules.groups) return taps;
  return result.legal_taps == 0 ? swaps : swaps + ", " + taps;
}

std::string trouble_of(const Entry& entry) {
  const PlaytestResult& result = entry.result;
  const std::uint64_t losses = result.games - result.wins;
  if (losses == 0 && entry.design().seconds) return "(clock ignored)";
  if (2 * result.lost_to_fuse > losses) return "fuses";
  if (2 * result.stuck > losses) return no_legal_move(entry);
  const auto goal = entry.hardest_goal();
  return goal ? entry.goal_name(*goal) : "";
}

}  // namespace

std::vector<Fact> facts_of(const Entry& entry, const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  std::vector<Fact> facts;
  if (entry.has_goals()) {
    add_winning(facts, entry, run);
  } else {
    facts.push_back({"Played", counted(result.games, "game") + ", with no goals to win"});
  }
  const auto add_if_any = [&](const char* label, std::uint64_t count, std::string_view what) {
    if (count > 0) facts.push_back({label, fmt::format("{} {}", how_often(count, result), what)});
  };
  add_if_any("Fuses", result.lost_to_fuse, "ended when a fuse burned down");
  add_if_any("Stuck", result.stuck, "ended with " + no_legal_move(entry));
  add_if_any("Unfinished", result.unfinished,
             "stopped at the cap of " + counted(run.options.move_cap, "move"));
  add_if_any("Shuffles", result.shuffled_games, "had one or more");
  if (entry.design().seconds) facts.push_back({"Clock", "ignored: bots take no time to move"});
  const auto score = [&](int rank) { return grouped(*entry.scores.at(rank)); };
  facts.push_back({"Score", fmt::format("median {}; 8 games in 10 from {} to {}", score(50),
                                        score(10), score(90))});
  facts.push_back(
      {"Per move", fmt::format("{}, {:.1f} gems cleared, {:.1f} steps", choices_text(entry),
                               ratio(result.cleared, result.moves_played),
                               ratio(result.steps, result.moves_played))});
  return facts;
}

Overview overview_of(const Entry& entry, const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  const auto limit = entry.design().moves;
  Overview overview{.moves = limit ? std::to_string(*limit) : "-", .win_rate = "no goals"};
  if (!entry.has_goals()) {
    if (const auto median = entry.scores.at(50)) overview.score = grouped(*median);
    return overview;
  }
  const auto attempts = result.attempts_per_win();
  const auto best = result.moves_needed(best_share);
  overview.win_rate = percent(result.win_rate());
  overview.margin = fmt::format("{:.1f}", 100 * lab::margin(result.interval()));
  if (run.calibration) overview.players = percent(run.predicted(result.win_rate()));
  overview.attempts = attempts ? fmt::format("{:.1f}", *attempts) : "-";
  overview.best_moves = best ? std::to_string(*best) : fmt::format(">{}", result.horizon);
  const bool played_on = limit && result.horizon >= *limit + near_miss_moves;
  overview.near_misses =
      played_on ? whole_percent(ratio(result.near_misses, result.games)) + "%" : "-";
  if (entry.allowed_rates) overview.target = target_text(*entry.target);
  if (lab::is_off(entry.standing)) overview.standing = standing_text(entry.standing);
  if (result.unaided) {
    overview.unaided = percent(lab::unaided_part(result).win_rate());
    const auto saved = lab::share_saved(result, entry.design());
    overview.saved = saved ? whole_percent(*saved) + "%" : "-";
  }
  overview.trouble = trouble_of(entry);
  return overview;
}

std::string describe_run(const PlaytestRun& run) {
  const PlaytestOptions& options = run.options;
  std::string text =
      fmt::format("{} by {}, seed {}", counted(run.games(), "game"),
                  run.bots.size() == 1 ? fmt::format("the {} bot", run.bots[0].name())
                                       : counted(run.bots.size(), "bot"),
                  options.seed);
  if (options.first_game > 0) text += fmt::format(", from game {}", options.first_game);
  text += conditions_text(options);
  const auto imprecise = [&](const Entry& entry) {
    return lab::margin(entry.result.interval()) > *options.precision;
  };
  if (options.precision && !run.interrupted && std::ranges::any_of(run.entries, imprecise))
    text += ", too few for the precision asked";
  return text;
}

std::string describe_interruption(const PlaytestRun& run) {
  if (run.entries.empty()) return "Interrupted before any game was played.";
  const Entry& last = run.entries.back();
  return fmt::format("Interrupted at level {} of {}, after {} of it by the {} bot.",
                     run.by_level().size(), run.level_count, counted(last.result.games, "game"),
                     last.bot.name());
}

std::string expected_range(const PlaytestRun& run) {
  return target_text({run.expected->low, run.expected->high});
}

}  // namespace tercet::cli
