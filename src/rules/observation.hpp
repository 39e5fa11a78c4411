// A whole board as arrays of small numbers, for learning agents. See docs/gymnasium.md.
#pragma once

#include <cstdint>
#include <vector>

#include "tercet/game.hpp"

namespace tercet::engine {

// 0 means none. `color` and `blocker` count from 1, and `special` is the enumerator. `tap` is the
// number of gems that a tap takes, or 1 if it fires a special; only a level with taps has it.
enum class Plane : std::uint8_t { color, special, blocker, layers, fuse, jelly, locks, gap, tap };

int plane_count(const Level& level);
// The highest value of each plane.
std::vector<int> plane_limits(const Level& level);
// The swap of each cell with the one to its right, then with the one below. A level that has taps
// has a third plane for them.
int move_plane_count(const Level& level);

// Each writes its planes one after another, with a byte for each cell in reading order.
void write_planes(const Game& game, std::int8_t* planes);
void write_legal_moves(const Game& game, std::int8_t* planes);

}  // namespace tercet::engine
