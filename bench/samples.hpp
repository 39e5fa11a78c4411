// The texts of files of any size.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tercet/level.hpp"
#include "tercet/move.hpp"

namespace tercet::bench {

// `blockers.json` without its move limit and goals.
std::string endless_level();
// Padded to about `bytes` with the costliest content, a long list in `meta`.
std::string padded_level(std::size_t bytes);
// 16x16 random gems, with `keys`.
std::string large_level(const std::string& keys);
// The `flow` key for one lane through all of a large level.
std::string snake_flow();
// The key of a flow in which every column runs into the bottom row.
std::string comb_flow();

// One long merging lane of 16 kinds of loose blocker, which feeds the bottom row by slides.
std::string laden_lane_level();

// A true replay of `count` moves, or of as many as the limit on effort allows. They repeat `cycle`,
// or else are legal swaps.
std::string replay_of(const std::string& level, std::size_t count,
                      const std::vector<Move>& cycle = {});
// A player's export, where each game has 30 swaps.
std::string export_of(std::size_t games);
std::string save_of(std::size_t results, std::size_t swaps_in_hand);
// Its ids count up from 0.
std::string results_of(std::size_t rows);

}  // namespace tercet::bench
