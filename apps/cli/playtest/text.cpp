// A playtest on the terminal.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "playtest/views.hpp"
#include "printable.hpp"
#include "printing/shared_folder.hpp"
#include "printing/table.hpp"
#include "results/facts.hpp"
#include "results/words.hpp"
#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

// Those around the level's own, and some from the rest of the curve.
std::set<int> limits_to_show(const Entry& entry) {
  std::set<int> limits;
  for (const double share : {0.1, 0.25, 0.5, 0.75, 0.9})
    limits.insert(entry.result.moves_needed(share).value_or(entry.result.horizon));
  if (const auto own = entry.design().moves)
    for (const int more : {-5, -2, -1, 0, 1, 2, 5}) limits.insert(*own + more);
  std::erase_if(limits, [&](int limit) { return limit < 1 || limit > entry.result.horizon; });
  return limits;
}

void print_rates_by_limit(const Entry& entry, const PlaytestRun& run) {
  const std::vector<double> rates = entry.result.win_rate_by_moves();
  std::vector<std::string> limits{"Move limit "};
  std::vector<std::string> bot{"Win rate"};
  std::vector<std::string> players{"Players"};
  for (const int limit : limits_to_show(entry)) {
    limits.push_back(limit == entry.design().moves ? fmt::format("[{}]", limit)
                                                   : std::to_string(limit));
    bot.push_back(whole_percent(rates[limit]) + "%");
    players.push_back(whole_percent(run.predicted(rates[limit])) + "%");
  }
  Table table("<" + std::string(limits.size() - 1, '>'));
  table.add(limits);
  table.add(bot);
  if (run.calibration) table.add(players);
  fmt::print("\n");
  table.print("  ");
}

std::string map_line(const LevelDesign& design, const Leftovers& left, int row) {
  std::string line = fmt::format("{:>4}", row + 1);
  for (int column = 0; column < design.width; ++column) {
    const std::size_t index = design.index({column, row});
    const double share = left.shares[index];
    const std::string none = design.grid[index] == Piece::gap() ? "" : ".";
    line += fmt::format("{:>4}", share > 0 ? whole_percent(share) : none);
  }
  return line;
}

// Side by side, if they fit.
void print_maps(const LevelDesign& design, std::span<const Leftovers> kinds) {
  int width = std::max(4 * (design.width + 1), 38);
  for (const Leftovers& kind : kinds)
    width = std::max(width, static_cast<int>(kind.title.size()) + 2);
  if (kinds.size() > 1 && 2 * width > 90) {
    for (const Leftovers& kind : kinds) print_maps(design, {&kind, 1});
    return;
  }
  std::string letters = "    ";
  for (int column = 0; column < design.width; ++column)
    letters += fmt::format("{:>4}", to_text(Cell{column, 0})[0]);
  const auto print_line = [&](const auto& part_of) {
    std::string line;
    for (const Leftovers& kind : kinds) line += fmt::format("{:<{}}  ", part_of(kind), width);
    fmt::print("{}\n", line.erase(line.find_last_not_of(' ') + 1));
  };
  fmt::print("\n");
  print_line([](const Leftovers& kind) { return "  " + kind.title; });
  print_line([&](const Leftovers& /*kind*/) { return letters; });
  for (int row = 0; row < design.height; ++row)
    print_line([&](const Leftovers& kind) { return map_line(design, kind, row); });
}

void print_in_full(const Entry& entry, const PlaytestRun& run) {
  fmt::print("{} ({}), {} bot\n", printable(entry.label()), printable(entry.file),
             printable(entry.bot.name()));
  for (const Fact& fact : facts_of(entry, run))
    fmt::print("  {:<13}{}\n", fact.label, printable(fact.text));
  if (entry.has_goals()) print_rates_by_limit(entry, run);
  if (const std::vector<Leftovers> kinds = leftovers(entry); !kinds.empty())
    print_maps(entry.design(), kinds);
  fmt::print("\n");
}

void print_overview(const PlaytestRun& run) {
  const std::size_t folder = shared_folder(run.entries, &Entry::file);
  Table table("<<<><>>>>>><>>>><<");
  table.add({"Chapter", "Level", "Set", "Moves", "Bot", "Win rate", "+/-", "Unaided",
             "Median score", "Players", "Target", "", "Attempts", "Best 5%", "Near", "Saved",
             "Lost to", "File"});
  std::string chapter;
  for (const std::span<const Entry> level : run.by_level()) {
    for (const Entry& entry : level) {
      const bool first = &entry == level.data();
      const bool opens_chapter = std::exchange(chapter, entry.chapter) != entry.chapter;
      const Overview row = overview_of(entry, run);
      table.add({opens_chapter ? shortened(chapter) : "", first ? shortened(entry.name) : "",
                 first ? format::settings_text(entry.settings) : "", first ? row.moves : "",
                 run.bots.size() > 1 ? shortened(entry.bot.name()) : "", row.win_rate, row.margin,
                 row.unaided, row.score, row.players, row.target, row.standing, row.attempts,
                 row.best_moves, row.near_misses, row.saved, row.trouble,
                 first ? entry.file.substr(folder) : ""});
    }
  }
  table.print();
  fmt::print("\n");
  if (!std::ranges::any_of(run.entries, &Entry::has_goals)) return;
  fmt::print(
      "Best 5%: the moves that the best games need. Near: games lost by {} moves or fewer.\n",
      near_miss_moves);
  if (run.entries[0].result.unaided)
    fmt::print(
        "Unaided: the same games without the aids. Saved: the losses that +{} moves would win.\n",
        near_miss_moves);
}

void print_unexpected(const Entry& entry, const PlaytestRun& run, double least,
                      const std::string& wanted) {
  const double rate = run.predicted(entry.result.win_rate());
  const std::string who = run.calibration ? "players" : fmt::format("the {} bot", entry.bot.name());
  const std::string cause =
      fmt::format("is too {}: {} for {}", rate < least ? "hard" : "easy", percent(rate), who);
  fmt::print("{}\n",
             printable(fmt::format("{}: {} {}, {}.", entry.file, entry.label(),
                                   entry.has_goals() ? cause : "has no goals to win", wanted)));
}

}  // namespace

void print_playtest(const PlaytestRun& run, bool details) {
  if (details || run.entries.size() <= 1) {
    for (const Entry& entry : run.entries) print_in_full(entry, run);
  } else {
    print_overview(run);
  }
  fmt::print("{}: {:.2f} s on {}.\n", printable(describe_run(run)), run.seconds,
             counted(run.options.threads, "thread"));
  if (run.interrupted) fmt::print("{}\n", printable(describe_interruption(run)));
}

void print_expectation(const PlaytestRun& run) {
  bool all_within = true;
  for (const Entry& entry : run.entries) {
    if (!run.is_unexpected(entry)) continue;
    all_within = false;
    print_unexpected(entry, run, run.expected->low, "outside " + expected_range(run));
  }
  if (all_within && !run.interrupted)
    fmt::print("Every win rate is within {}.\n", expected_range(run));
}

void print_standings(const PlaytestRun& run) {
  std::size_t held = 0;
  std::size_t off = 0;
  std::size_t unsure = 0;
  for (const Entry& entry : run.entries) {
    if (!entry.allowed_rates) continue;
    ++held;
    unsure += entry.standing == lab::Standing::unsure;
    if (!lab::is_off(entry.standing)) continue;
    ++off;
    print_unexpected(entry, run, entry.allowed_rates->low,
                     "against a target of " + target_text(*entry.target));
  }
  if (off > 0) {
    fmt::print("Off target: {} of {}. `tercet tune --targets` mends such levels.\n", grouped(off),
               counted(held, "level"));
  } else if (!run.interrupted) {
    fmt::print("No level is off its target.\n");
  }
  if (unsure > 0)
    fmt::print("Off by no more than noise explains: {}. More games would tell.\n",
               counted(unsure, "level"));
  if (held < run.entries.size())
    fmt::print("Without a target: {}.\n", counted(run.entries.size() - held, "level"));
}

}  // namespace tercet::cli
