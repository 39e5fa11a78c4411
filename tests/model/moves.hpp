// Which swaps and taps a board allows, and which pieces combine.
#pragma once

#include <optional>
#include <vector>

#include "model/board.hpp"

namespace tercet::model {

// A special that swaps and combinations treat as one.
bool combines(const LevelDesign& design, Piece piece);
bool fits_entry(const LevelDesign& design, const rulebook::Combination& entry, Piece own,
                Piece partner);
// The first that fits either way round, or null.
const rulebook::Combination* entry_for(const LevelDesign& design, Piece first, Piece second);
// By an entry, or without one.
bool combine_in_swap(const LevelDesign& design, Piece first, Piece second);
// If it does not combine there.
bool is_fired_by_swap(const LevelDesign& design, Piece piece);
bool is_fired_by_tap(const LevelDesign& design, Piece piece);

// The gems of its color that are joined to this one, in reading order.
Cells joined_gems(const Board& board, Cell cell);
bool taps_group(const Board& board, Cell cell);
// The neighbor with which a special that is tapped on this cell combines.
std::optional<Cell> partner_of_tap(const Board& board, Cell cell);

std::vector<Swap> legal_swaps(const Board& board);
Cells legal_taps(const Board& board);
bool has_move(const Board& board);

}  // namespace tercet::model
