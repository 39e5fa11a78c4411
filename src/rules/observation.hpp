// A whole board as arrays of small numbers, for learning agents. See docs/gymnasium.md.
#pragma once

#include <cstdint>

#include "tercet/game.hpp"

namespace tercet::engine {

// 0 means none. `color` and `blocker` count from 1, and `special` is the enumerator.
enum class Plane : std::uint8_t { color, special, blocker, layers, fuse, jelly, locks, gap };
inline constexpr int plane_count = 8;
// The swap of each cell with the one to its right, then with the one below. A level that has taps
// has a third plane for them.
int move_plane_count(const Level& level);

// Each writes its planes one after another, with a byte for each cell in reading order.
void write_planes(const Game& game, std::int8_t* planes);
void write_legal_moves(const Game& game, std::int8_t* planes);

}  // namespace tercet::engine
