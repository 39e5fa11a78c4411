// The keys that hold a picture of the board: `grid`, `jelly`, `locks` and `flow`.
#pragma once

#include <span>
#include <string>

#include "format/reader.hpp"
#include "tercet/level.hpp"

namespace tercet::format {

// Reads all four, and the board's size. The design's pieces and specials must be complete.
void read_rows(Reader& reader, const Field& level, LevelDesign& design);

std::string cover_token(int layers);
std::string flow_token(Direction direction);

enum class Spacing : std::uint8_t { single, aligned };

// From one token for each cell, in reading order.
Json write_rows(std::span<const std::string> tokens, int width, Spacing spacing);

}  // namespace tercet::format
