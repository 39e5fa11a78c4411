// What is wrong with a level.
#pragma once

#include <vector>

#include "rules/lanes.hpp"
#include "tercet/level.hpp"
#include "tercet/result.hpp"

namespace tercet::engine {

inline constexpr std::size_t max_cells = std::size_t{max_side} * max_side;
inline constexpr std::size_t max_name_length = 32;  // Of any name that a rulebook gives.

// Safe on any design, however malformed. The engine relies on a design that has no error.
std::vector<Problem> find_errors(const LevelDesign& design);

// The same for a rulebook by itself, which has no cells.
std::vector<Problem> find_rulebook_errors(const LevelDesign& design);
// Parts of those two, each of which needs the ones before it to find nothing: the traits of the
// rows of `pieces`; names and effects; and the tokens of a board whose lists have the right sizes.
std::vector<Problem> find_errors_in_rows(const LevelDesign& design);
std::vector<Problem> find_errors_in_specials(const LevelDesign& design);
std::vector<Problem> find_errors_in_tokens(const LevelDesign& design);

// It deals a few games, and plays no move.
std::vector<Problem> find_warnings(const Level& level, const Lanes& lanes);

// Those of the warnings that need no board. The design must have no errors; it may be a rulebook by
// itself, with an empty grid.
std::vector<Problem> find_rulebook_warnings(const LevelDesign& design);
// Parts of that. The last is only for a rulebook by itself.
std::vector<Problem> find_idle_specials(const LevelDesign& design);
std::vector<Problem> find_idle_triggers(const LevelDesign& design);
std::vector<Problem> find_undealt_colors(const LevelDesign& rulebook);

// Whether a token other than `+` could stand for this piece.
bool is_valid_piece(Piece piece, const LevelDesign& design);

}  // namespace tercet::engine
