// Boards and matches for people to read.
#pragma once

#include <span>

#include "tercet/game.hpp"

namespace tercet::cli {

// The pieces, in reading order, under column letters and beside row numbers. On a terminal they
// have their colors, and the cells of `matches` stand out.
void print_board(const LevelDesign& design, std::span<const Piece> pieces,
                 std::span<const Match> matches);

// The board of a game, and then its jelly, locks, covers and floors while any are left.
void print_board(const Game& game);

// One line for each: "red row: a1 b1 c1".
void print_matches(std::span<const Match> matches);

}  // namespace tercet::cli
