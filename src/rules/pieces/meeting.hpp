// Which rows of `pieces` a level can meet. The design must have no errors in its names and tokens.
#pragma once

#include <bitset>
#include <optional>

#include "tercet/level.hpp"
#include "tercet/result.hpp"

namespace tercet::engine {

using RowSet = std::bitset<blockers::predefined + rulebook::max_pieces>;

// Those, and all that their triggers may bring, however indirectly.
RowSet with_offspring(RowSet rows, const LevelDesign& design);

// Those that can turn up without the `place:` booster.
RowSet met_rows(const LevelDesign& design);

// Whether an effect of the design's specials, combinations or boosters, or of one of those rows,
// can make a cell fixed that was not.
bool effects_can_fix_cells(RowSet rows, const LevelDesign& design);

// Keeps the rows that the level can meet or has to name. Fails if those are too many.
std::optional<Problem> drop_unmet_pieces(LevelDesign& design);

}  // namespace tercet::engine
