#pragma once

#include <array>
#include <string>

#include "support/levels.hpp"
#include "tercet/playtest.hpp"

namespace tercet::test {

// From the weakest to the strongest.
inline constexpr std::array all_bots{Bot::random, Bot::casual, Bot::greedy, Bot::skilled,
                                     Bot::expert};

inline Level with_moves(const Level& level, std::optional<int> moves) {
  LevelDesign design = level.design();
  design.moves = moves;
  return *Level::create(design);
}

// A 6x6 board of five colors, which plays quickly.
inline Level small_level(std::string_view keys) {
  return level_of({.grid = filled_grid(6, 6),
                   .keys = "'colors': 5, " + std::string(keys),
                   .rules = "'refill': true, 'no_moves': 'shuffle'"});
}

}  // namespace tercet::test
