// Moves that are given on the command line.
#pragma once

#include <string>
#include <vector>

#include "tercet/level.hpp"
#include "tercet/move.hpp"

namespace tercet::cli {

// Throws `BadInput`, with the number of the move.
std::vector<Move> parse_moves(const std::vector<std::string>& texts, const LevelDesign& design);

}  // namespace tercet::cli
