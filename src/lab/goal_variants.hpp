// Other counts for a level's goals, for the tuner to try. All are valid for that level.
#pragma once

#include <vector>

#include "tercet/level.hpp"

namespace tercet::lab {

// Goals of "all" stay as they are.
std::vector<Goal> scaled_goals(std::vector<Goal> goals, double factor);

// Each has one count a little higher or lower. The smallest changes come first.
std::vector<std::vector<Goal>> nearby_goals(const std::vector<Goal>& goals);

// Each has one goal of "all" replaced by a count a little short of all, where nothing adds more.
std::vector<std::vector<Goal>> goals_short_of_all(const Level& level,
                                                  const std::vector<Goal>& goals);

}  // namespace tercet::lab
