// How much of a thing a level has to offer a goal.
#pragma once

#include <cstdint>

#include "tercet/level.hpp"

namespace tercet::engine {

// Counted as goals count: gems, specials, layers, or pieces that leave by an exit.
struct Supply {
  std::int64_t written = 0;  // On the board at the start.
  bool listed = false;       // In some spawner's queue or weights, or brought by an effect.
  bool arises = false;       // By the rules alone: a dealt color, a special that is made, points.
};

// Needs valid pieces and a valid subject.
Supply supply_of(Subject subject, const LevelDesign& design);

bool is_brought_by_effects(Subject subject, const LevelDesign& design);

// Whether the level holds any of what the goal counts, or has a way to bring it.
bool can_be_a_goal(const Goal& goal, const LevelDesign& design);

}  // namespace tercet::engine
