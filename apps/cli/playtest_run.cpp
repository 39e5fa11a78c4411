#include "playtest_run.hpp"

#include <algorithm>

#include "tercet/notation.hpp"

namespace tercet::cli {

std::string Tested::goal_name(std::size_t goal) const {
  return to_text(design().goals[goal].subject, design().pieces);
}

std::optional<std::size_t> Tested::hardest_goal() const {
  const auto hardest =
      std::ranges::max_element(result.goals, {}, &PlaytestResult::GoalResult::failed);
  if (hardest == result.goals.end() || hardest->failed == 0) return std::nullopt;
  return hardest - result.goals.begin();
}

std::vector<Leftovers> leftovers(const Tested& tested) {
  const PlaytestResult& result = tested.result;
  const std::uint64_t losses = result.games - result.wins;
  // Their number shows how far to trust the map.
  const std::string measure =
      " left, % of " + std::to_string(losses) + (losses == 1 ? " loss" : " losses");
  std::vector<Leftovers> kinds{{"Jelly" + measure, {}}, {"Blockers" + measure, {}}};
  for (const auto [jelly, blocker] : result.cells) {
    kinds[0].shares.push_back(ratio(jelly, losses));
    kinds[1].shares.push_back(ratio(blocker, losses));
  }
  std::erase_if(kinds, [](const Leftovers& kind) { return std::ranges::max(kind.shares) == 0; });
  return kinds;
}

std::vector<std::span<const Tested>> PlaytestRun::by_level() const {
  std::vector<std::span<const Tested>> levels;
  for (std::size_t first = 0; first < entries.size(); first += bots.size())
    levels.emplace_back(&entries[first], std::min(bots.size(), entries.size() - first));
  return levels;
}

std::uint64_t PlaytestRun::games() const {
  std::uint64_t sum = 0;
  for (const Tested& tested : entries) sum += tested.result.games;
  return sum;
}

double PlaytestRun::moves_per_second() const {
  std::uint64_t moves = 0;
  for (const Tested& tested : entries)
    moves += tested.result.moves_played + tested.result.extra_moves_played;
  return static_cast<double>(moves) / std::max(seconds, 1e-9);
}

double PlaytestRun::predicted(double bot_win_rate) const {
  return calibration ? calibration->predict(bot_win_rate) : bot_win_rate;
}

Interval PlaytestRun::predicted(Interval bot_interval) const {
  return {predicted(bot_interval.low), predicted(bot_interval.high)};
}

bool PlaytestRun::is_unexpected(const Tested& tested) const {
  const double rate = tested.has_goals() ? predicted(tested.result.win_rate()) : 0;
  return expected && (rate < expected->low || rate > expected->high);
}

}  // namespace tercet::cli
