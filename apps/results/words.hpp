// Numbers, goals and names, as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tercet/level.hpp"
#include "tercet/playtest.hpp"

namespace tercet::cli {

// "12,500".
std::string grouped(std::uint64_t number);

// "1 move", "1,200 moves".
std::string counted(std::uint64_t count, std::string_view noun);

// "12.5%" for 0.125.
std::string percent(double share, int decimals = 1);

// A share as a whole percentage without its sign, which is 0 or 100 only if it is exactly that.
std::string whole_percent(double share);

// "12.5% (10.0% to 15.1%)".
std::string with_interval(double rate, Interval interval);

// "+12.5" for a rate that rose by 0.125.
std::string points(double difference);

// "40%", or "30% to 50%".
std::string target_text(Target target);

// ", with hammer=1", and so on for the other aids and a fixed deal.
std::string conditions_text(const PlaytestOptions& options);

// "20 red", or "all jelly".
std::string goal_text(const Goal& goal, const LevelDesign& design);
// "20 red, all jelly".
std::string goals_text(const LevelDesign& design);

// Cut short with "..." if it would make a column too wide.
std::string shortened(std::string_view name);

}  // namespace tercet::cli
