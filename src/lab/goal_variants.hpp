// Other counts for a level's goals, for the tuner to try. All are valid for that level.
#pragma once

#include <cstdint>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::lab {

inline constexpr std::size_t most_variants = 16;  // In one list.

// No variant has a count below `floor` times the level's own.
class GoalVariants {
 public:
  GoalVariants(const Level& level, double floor);

  // Goals of "all" and "fill" stay as they are.
  std::vector<Goal> scaled(std::vector<Goal> goals, double factor) const;

  // Each has one count a little higher or lower. The smallest changes come first.
  std::vector<std::vector<Goal>> nearby(const std::vector<Goal>& goals) const;

  // Each has one goal of "all" replaced by a count a little short of all, where nothing adds more.
  std::vector<std::vector<Goal>> short_of_all(const std::vector<Goal>& goals) const;

  // Whether only the floor keeps this goal from being cut further.
  bool is_at_floor(const std::vector<Goal>& goals, std::size_t index) const;

 private:
  Level level_;
  std::vector<std::int64_t> own_counts_;  // For "all", what one deal has.
  std::vector<std::int64_t> lowest_counts_;
  std::vector<std::int64_t> highest_counts_;
};

}  // namespace tercet::lab
