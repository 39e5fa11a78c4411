#include "lab/goal_variants.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "rules/level_supply.hpp"
#include "tercet/game.hpp"

namespace tercet::lab {
namespace {

constexpr std::size_t most_variants = 16;

// About a hundredth of the count, as a round number.
std::int64_t fine_step(const Goal& goal) {
  std::int64_t step = goal.subject.kind == Subject::Kind::score ? 10 : 1;
  while (step * 400 <= *goal.count) step *= 10;
  return step * std::max<std::int64_t>(*goal.count / 100 / step, 1);
}

bool can_grow(const LevelDesign& design, Subject subject) {
  const engine::Supply supply = engine::supply_of(subject, design);
  return supply.listed ||
         (subject.kind == Subject::Kind::blocker && design.pieces[subject.index].spreads);
}

}  // namespace

std::vector<Goal> scaled_goals(std::vector<Goal> goals, double factor) {
  for (Goal& goal : goals) {
    if (!goal.count) continue;
    const double scaled = static_cast<double>(*goal.count) * factor;
    goal.count = std::llround(std::clamp(scaled, 1.0, static_cast<double>(max_goal_count)));
    const std::int64_t step = fine_step(goal);
    if (*goal.count > step) *goal.count -= *goal.count % step;
  }
  return goals;
}

std::vector<std::vector<Goal>> nearby_goals(const std::vector<Goal>& goals) {
  std::multimap<double, std::vector<Goal>> by_relative_change;
  for (const int steps : {-1, 1, -2, 2, -3, 3, -4, 4, -6, 6, -8, 8}) {
    for (std::size_t index = 0; index < goals.size(); ++index) {
      if (!goals[index].count) continue;
      const std::int64_t old = *goals[index].count;
      const std::int64_t count = old + (steps * fine_step(goals[index]));
      if (count < 1 || count > max_goal_count) continue;
      const double change = std::abs(static_cast<double>(count - old) / static_cast<double>(old));
      by_relative_change.emplace(change, goals)->second[index].count = count;
    }
  }
  std::vector<std::vector<Goal>> variants;
  for (const auto& [change, variant] : by_relative_change)
    if (variants.size() < most_variants) variants.push_back(variant);
  return variants;
}

std::vector<std::vector<Goal>> goals_short_of_all(const Level& level,
                                                  const std::vector<Goal>& goals) {
  const std::vector<std::int64_t> all = Game(level, 0).goals();
  std::vector<std::vector<Goal>> variants;
  for (int spared = 1; spared <= 8; ++spared) {
    for (std::size_t index = 0; index < goals.size() && variants.size() < most_variants; ++index) {
      if (goals[index].count || all[index] < 2 * spared ||
          can_grow(level.design(), goals[index].subject))
        continue;
      variants.push_back(goals);
      variants.back()[index].count = all[index] - spared;
    }
  }
  return variants;
}

}  // namespace tercet::lab
