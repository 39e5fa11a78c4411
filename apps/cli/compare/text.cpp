// A comparison on the terminal.
#include <fmt/core.h>

#include <algorithm>

#include "compare/results.hpp"
#include "printable.hpp"
#include "printing/table.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

std::string points_range(Interval interval) {
  return points(interval.low) + " to " + points(interval.high);
}

void print_changes(const CompareRun& run) {
  const bool one_bot = std::ranges::all_of(run.pairs, [&](const CompareRun::Pair& pair) {
    return pair.after->bot == run.pairs[0].after->bot;
  });
  Table table("<<<>>>>><");
  table.add({"Level", "Set", "Bot", "Before", "After", "Change", "Likely", "Players", "File"});
  for (const std::size_t place : run.comparison.changed) {
    const SideRow& row = *run.pairs[place].after;
    const double before = run.pairs[place].before->count.rate();
    const double after = row.count.rate();
    const auto& players = run.calibration;
    table.add(
        {shortened(row.name), row.settings, one_bot ? "" : row.bot, percent(before), percent(after),
         points(after - before), points_range(run.comparison.differences[place].interval),
         players ? points(players->predict(after) - players->predict(before)) : "", row.file});
  }
  table.print();
  fmt::print("\n");
}

void print_unpaired(std::string_view side, const std::vector<const SideRow*>& rows) {
  for (const SideRow* row : rows)
    fmt::print("{}\n",
               printable(fmt::format("Only {}: {} ({}), {} bot{}{}", side, row->name, row->file,
                                     row->bot, row->settings.empty() ? "" : ", ", row->settings)));
}

}  // namespace

void print_comparison(const CompareRun& run) {
  const lab::Comparison& comparison = run.comparison;
  const std::size_t compared = run.pairs.size() + run.alike;
  const std::size_t changed = comparison.changed.size();
  if (changed > 0) print_changes(run);
  print_unpaired("before", run.removed);
  print_unpaired("after", run.added);

  if (compared > 0)
    fmt::print("{} of {} changed by more than noise explains.\n",
               changed == 0 ? "None" : grouped(changed), counted(compared, "win rate"));
  const char* const all = compared == 1 ? "It" : "They";
  if (run.alike > 0)
    fmt::print("{} cannot differ, since the level plays alike before and after.\n",
               run.alike == compared ? all : grouped(run.alike));
  if (!run.pairs.empty() && (compared > 1 || changed == 0))
    fmt::print(
        "The {}change is {} points ({}).\n", compared > 1 ? "mean " : "",
        points(comparison.mean.size),
        points_range(compared > 1 ? comparison.mean.interval : comparison.differences[0].interval));
  if (changed < run.pairs.size())
    fmt::print(
        "A change of under {:.1f} points can hide in the noise. More games show smaller ones.\n",
        100 * comparison.unseen);
  if (run.unplayed > 0)
    fmt::print("Interrupted with {} still to play.\n", counted(run.unplayed, "pair"));
}

}  // namespace tercet::cli
