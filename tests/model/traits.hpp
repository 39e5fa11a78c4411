// What follows from a row of `pieces`.
#pragma once

#include <string_view>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::model {

// Whether `name` is that of the row or of its family.
bool is_named(const Blocker& row, std::string_view name);
bool is_permanent(const Blocker& row);
bool has_triggers(const Blocker& row);
// For a floor.
bool is_worn_by_hits(const Blocker& row);
// As docs/limits.md has it.
bool is_elaborate(const Blocker& row);
// Whether the level's pieces, goals, spawners or fences need version 2.
bool has_piece_keys(const LevelDesign& design);
// The places of all rows, in the order of their names.
std::vector<int> rows_by_name(const LevelDesign& design);

// Whether the layer at that place in the row's `needs` is still there.
bool still_needs(Piece piece, int place);
// Whether a match of that color hits the blocker as it is now.
bool is_hit_by(const Blocker& row, Piece piece, Color color);

}  // namespace tercet::model
