// Positions and events as JSON trees, for hosts that put them inside objects of their own.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "format/json_tree.hpp"
#include "tercet/game.hpp"

namespace tercet::format {

// 16 hexadecimal digits.
std::string hash_text(std::uint64_t hash);

Json cells_json(std::span<const Cell> cells);
Json matches_json(std::span<const Match> matches);
Json turn_json(const Move& move, const Turn& turn, const Level& level);
// The same, printed, in far less memory.
std::string turn_text(const Move& move, const Turn& turn, const Level& level);
Json position_json(const Game& game);

}  // namespace tercet::format
