// Turns what a level says of its own specials, combinations and boosters into rows of the table.
#pragma once

#include "rules/tables/specials.hpp"

namespace tercet::engine {

// The table must hold the predefined kinds, and no combination yet.
void add_rulebook(SpecialTable& table, const LevelDesign& design);

}  // namespace tercet::engine
