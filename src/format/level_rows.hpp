// The keys that hold a picture of the board.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "format/reader.hpp"
#include "tercet/level.hpp"

namespace tercet::format {

inline constexpr auto row_keys =
    std::to_array<std::string_view>({"grid", "jelly", "locks", "covers", "floors", "flow"});

// Reads them all, and the board's size. The design's pieces and specials must be complete.
void read_rows(Reader& reader, const Field& level, LevelDesign& design);

// Of `jelly` or `locks`.
std::string layers_token(int layers);
// Of `covers` or `floors`.
std::string tier_token(Piece piece, const LevelDesign& design);
std::string flow_token(Direction direction);

enum class Spacing : std::uint8_t { single, aligned };

// From one token for each cell, in reading order.
Json write_rows(std::span<const std::string> tokens, int width, Spacing spacing);

}  // namespace tercet::format
