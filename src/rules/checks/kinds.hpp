// Sets of the kinds of thing that a cell can hold, and which of them a spawner can give.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/tables/thing.hpp"
#include "tercet/level.hpp"

namespace tercet::engine::checks {

// A bit for each color, each special, each row of `pieces`, and for an empty cell.
using Kinds = std::uint64_t;

namespace kinds {

constexpr Kinds of(Special special) {
  return Kinds{1} << (palette_size + static_cast<int>(special));
}
inline Kinds of(const std::vector<Special>& specials) {
  Kinds found = 0;
  for (const Special special : specials) found |= of(special);
  return found;
}
constexpr Kinds of_blocker(int row) { return of(own_special(rulebook::max_specials)) << row; }

// In the order of `Blocker::damaged_by_match`.
inline constexpr Kinds colors = Blocker::any_color;
inline constexpr Kinds specials = of_blocker(0) - of(Special::row);
inline constexpr Kinds gems = colors | specials;
inline constexpr Kinds nothing = of_blocker(blockers::predefined + max_own_pieces);
inline constexpr Kinds any_blocker = nothing - of_blocker(0);

// The specials among kinds as the engine's tables have them.
constexpr Kinds of_table(engine::Kinds bits) { return (Kinds{bits} << palette_size) & specials; }

}  // namespace kinds

Kinds dealt_colors(const LevelDesign& design);
Kinds blockers_that(bool Blocker::* trait, const LevelDesign& design);

// A gem of a random color is of every color in `dealt`.
Kinds kinds_of(Piece piece, Kinds dealt);
// None for what is not a piece, such as jelly or points.
Kinds kinds_of(Subject subject, const LevelDesign& design);

// What one entry of `spawners` can give.
struct Offer {
  Kinds queued = 0;
  Kinds endless = 0;  // By its weights, or as the random gems that it falls back on.
  Kinds barred = 0;   // Among its weights, but under a cap of 0.
};
Offer offer_of(const Spawner& spawner, const LevelDesign& design);

}  // namespace tercet::engine::checks
