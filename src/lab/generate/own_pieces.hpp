// A rulebook's pieces, covers and floors as mechanics of their own. Their traits decide where they
// go, and what the goal on them is.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/generate/sketch.hpp"

namespace tercet::drawing {

// The names of the rulebook's own pieces and of their families.
std::vector<std::string> piece_names(const LevelDesign& rulebook);

// The rows to draw for those names, in order and once each. For a family that is its first stages.
// A piece that drains one of them is among them too.
std::vector<int> rows_to_draw(std::span<const std::string> names, const LevelDesign& rulebook);

// For three turns in four, one of the pieces that resemble no predefined blocker, if there are any.
std::optional<std::string> piece_in_turn(const LevelDesign& rulebook, std::uint64_t turn);

// These return false if they find no room. Floors come last, since they lie under all the rest.
bool add_own_pieces(Sketch& sketch, std::span<const int> rows, int crowd);
bool add_own_floors(Sketch& sketch, std::span<const int> rows);

// A count is still to be set. None for a piece that is only in the way.
std::optional<Goal> goal_for_piece(int row, const LevelDesign& design);

}  // namespace tercet::drawing
