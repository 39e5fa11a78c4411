#include "lab/goal_variants.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "rules/level_supply.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/game.hpp"

namespace tercet::lab {
namespace {

// About a hundredth of the count, as a round number.
std::int64_t fine_step(const Goal& goal) {
  std::int64_t step = goal.subject.kind == Subject::Kind::score ? 10 : 1;
  while (step * 400 <= *goal.count) step *= 10;
  return step * std::max<std::int64_t>(*goal.count / 100 / step, 1);
}

bool can_grow(const LevelDesign& design, Subject subject) {
  for (int row = 0; row < std::ssize(design.pieces); ++row)
    if (engine::names_row(subject, row, design) &&
        (design.pieces[row].spreads || design.pieces[row].carried))
      return true;
  return engine::supply_of(subject, design).listed;
}

// A goal in whole pieces can ask for no more than the board has, unless more come.
std::int64_t highest_count(const Goal& goal, const LevelDesign& design) {
  if (goal.measure != Goal::Measure::pieces || can_grow(design, goal.subject))
    return max_goal_count;
  const auto is_named = [&](Piece piece) {
    return piece.kind == PieceKind::blocker &&
           engine::names_row(goal.subject, piece.blocker, design);
  };
  std::int64_t written = 0;
  for (const auto* tokens : {&design.grid, &design.covers, &design.floors})
    written += std::ranges::count_if(*tokens, is_named);
  return std::max(written, goal.count.value_or(1));
}

}  // namespace

GoalVariants::GoalVariants(const Level& level, double floor)
    : level_(level), own_counts_(Game(level, 0).goals()) {
  for (std::size_t index = 0; index < own_counts_.size(); ++index) {
    own_counts_[index] = level.design().goals[index].count.value_or(own_counts_[index]);
    // 7% of 100 comes out a hair above 7.
    const double lowest = std::ceil((floor * static_cast<double>(own_counts_[index])) - 1e-9);
    lowest_counts_.push_back(std::max(std::llround(lowest), 1LL));
    highest_counts_.push_back(highest_count(level.design().goals[index], level.design()));
  }
}

std::vector<Goal> GoalVariants::scaled(std::vector<Goal> goals, double factor) const {
  for (std::size_t index = 0; index < goals.size(); ++index) {
    Goal& goal = goals[index];
    if (!goal.count) continue;
    const double count = static_cast<double>(*goal.count) * factor;
    goal.count = std::llround(std::clamp(count, 1.0, static_cast<double>(highest_counts_[index])));
    const std::int64_t step = fine_step(goal);
    if (*goal.count > step) *goal.count -= *goal.count % step;
    goal.count = std::max(*goal.count, lowest_counts_[index]);
  }
  return goals;
}

std::vector<std::vector<Goal>> GoalVariants::nearby(const std::vector<Goal>& goals) const {
  std::multimap<double, std::vector<Goal>> by_relative_change;
  for (const int steps : {-1, 1, -2, 2, -3, 3, -4, 4, -6, 6, -8, 8}) {
    for (std::size_t index = 0; index < goals.size(); ++index) {
      if (!goals[index].count) continue;
      const std::int64_t old = *goals[index].count;
      const std::int64_t count = old + (steps * fine_step(goals[index]));
      if (count < lowest_counts_[index] || count > highest_counts_[index]) continue;
      const double change = std::abs(static_cast<double>(count - old) / static_cast<double>(old));
      by_relative_change.emplace(change, goals)->second[index].count = count;
    }
  }
  std::vector<std::vector<Goal>> variants;
  for (const auto& [change, variant] : by_relative_change)
    if (variants.size() < most_variants) variants.push_back(variant);
  return variants;
}

std::vector<std::vector<Goal>> GoalVariants::short_of_all(const std::vector<Goal>& goals) const {
  std::vector<std::vector<Goal>> variants;
  for (int spared = 1; spared <= 8; ++spared) {
    for (std::size_t index = 0; index < goals.size() && variants.size() < most_variants; ++index) {
      const std::int64_t count = own_counts_[index] - spared;
      if (goals[index].count || goals[index].measure == Goal::Measure::fill || count < spared ||
          count < lowest_counts_[index] || can_grow(level_.design(), goals[index].subject))
        continue;
      variants.push_back(goals);
      variants.back()[index].count = count;
    }
  }
  return variants;
}

bool GoalVariants::is_at_floor(const std::vector<Goal>& goals, std::size_t index) const {
  return goals[index].count == lowest_counts_[index] && lowest_counts_[index] > 1;
}

}  // namespace tercet::lab
