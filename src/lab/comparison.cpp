#include "lab/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace tercet::lab {
namespace {

using Label = std::string LevelLabels::*;
using Partners = std::vector<std::optional<std::size_t>>;

// Of the levels without a partner. A label that several of them have gets none.
std::map<std::string, std::optional<std::size_t>> holders_of(Label label,
                                                             std::span<const LevelLabels> levels,
                                                             const Partners& partners) {
  std::map<std::string, std::optional<std::size_t>> holders;
  for (std::size_t place = 0; place < levels.size(); ++place) {
    if (partners[place] || (levels[place].*label).empty()) continue;
    const auto [entry, is_first] = holders.emplace(levels[place].*label, place);
    if (!is_first) entry->second.reset();
  }
  return holders;
}

}  // namespace

LevelPairs pair_levels(std::span<const LevelLabels> before, std::span<const LevelLabels> after) {
  if (before.size() == 1 && after.size() == 1)
    return {.both = {{0, 0}}, .removed = {}, .added = {}};
  Partners of_before(before.size());
  Partners of_after(after.size());
  for (const Label label : {&LevelLabels::id, &LevelLabels::path, &LevelLabels::name}) {
    auto old_holders = holders_of(label, before, of_before);
    for (const auto& [text, now] : holders_of(label, after, of_after)) {
      const std::optional<std::size_t> old = old_holders[text];
      if (!now || !old) continue;
      const std::string& old_id = before[*old].id;
      const std::string& new_id = after[*now].id;
      if (!old_id.empty() && !new_id.empty() && old_id != new_id) continue;
      of_before[*old] = now;
      of_after[*now] = old;
    }
  }
  LevelPairs pairs;
  for (std::size_t place = 0; place < before.size(); ++place)
    if (!of_before[place]) pairs.removed.push_back(place);
  for (std::size_t place = 0; place < after.size(); ++place) {
    if (const auto old = of_after[place]) {
      pairs.both.emplace_back(*old, place);
    } else {
      pairs.added.push_back(place);
    }
  }
  return pairs;
}

Comparison compare_rates(std::span<const RatePair> pairs, std::size_t alike) {
  const double reach = reach_for_all(pairs.size());
  Comparison comparison;
  double sum = 0;
  double squared_margins = 0;
  for (const auto& [before, after] : pairs) {
    const Difference difference{after.rate() - before.rate(),
                                difference_interval(before, after, reach)};
    if (difference.is_real()) {
      comparison.changed.push_back(comparison.differences.size());
    } else {
      comparison.unseen = std::max(comparison.unseen, margin(difference.interval));
    }
    comparison.differences.push_back(difference);
    sum += difference.size;
    const double own_margin = margin(difference_interval(before, after, usual_reach));
    squared_margins += own_margin * own_margin;
  }
  std::ranges::sort(comparison.changed, {}, [&](std::size_t place) {
    return std::pair(-std::abs(comparison.differences[place].size), place);
  });
  const auto count = static_cast<double>(std::max<std::size_t>(pairs.size() + alike, 1));
  const double mean_margin = std::sqrt(squared_margins) / count;
  comparison.mean = {sum / count, {(sum / count) - mean_margin, (sum / count) + mean_margin}};
  return comparison;
}

}  // namespace tercet::lab
