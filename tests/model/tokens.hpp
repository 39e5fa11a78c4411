// Pieces as a grid writes them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "tercet/level.hpp"

namespace tercet::model {

inline constexpr std::array<std::string_view, palette_size> color_names{
    "red", "orange", "yellow", "green", "blue", "purple", "cyan", "white"};

char letter_of(Color color);
// Not for a digit.
std::string token(const LevelDesign& design, Piece piece);
// The token must be valid, and neither a gap nor a digit.
Piece piece_of(const LevelDesign& design, const std::string& token);

}  // namespace tercet::model
