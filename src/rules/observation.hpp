// A whole board as arrays of small numbers, for learning agents. See docs/gymnasium.md.
#pragma once

#include <cstdint>

#include "tercet/game.hpp"

namespace tercet::engine {

// 0 means none. `color` and `blocker` count from 1, and `special` is the enumerator.
enum class Plane : std::uint8_t { color, special, blocker, layers, fuse, jelly, locks, gap };
inline constexpr int plane_count = 8;
// Each cell with the one to its right, then each cell with the one below.
inline constexpr int swap_plane_count = 2;

// Each writes its planes one after another, with a byte for each cell in reading order.
void write_planes(const Game& game, std::int8_t* planes);
void write_legal_swaps(const Game& game, std::int8_t* planes);

}  // namespace tercet::engine
