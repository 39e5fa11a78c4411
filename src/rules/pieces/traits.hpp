// Questions about rows of `pieces`, and about the cells of large ones.
#pragma once

#include <optional>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::engine {

inline constexpr int rows_of_version_1 = blockers::predefined + 16;

inline bool fixes_its_cells(const Blocker& row) { return !row.loose && row.kind != Tier::floor; }

// Whether it is damaged in a way, or does anything, that version 1 cannot state. A family and
// `stops_lines` are not among those.
bool is_elaborate(const Blocker& row);

// Whether the design's pieces, goals, spawners or fences have anything that version 1 lacks.
bool uses_piece_keys(const LevelDesign& design);

// `grid`, `covers` or `floors`.
const std::vector<Piece>& tokens_of(Tier tier, const LevelDesign& design);

// In reading order. Some may be off the board.
std::vector<Cell> cells_of(const Blocker& row, Cell corner);

// What is written on the cell, or for a part, the top left cell of the piece that it belongs to.
// None for a part that belongs to nothing. The tokens must be valid.
std::optional<Cell> corner_of(Cell cell, Tier tier, const LevelDesign& design);
// An empty piece if that tier is left out.
Piece whole_piece_on(Cell cell, Tier tier, const LevelDesign& design);

bool is_fenced(Cell one, Cell other, const LevelDesign& design);

}  // namespace tercet::engine
