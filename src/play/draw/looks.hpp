// Which sprites make up each piece.
#pragma once

#include <string>
#include <vector>

#include "play/draw/draw_list.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

/// Sizes and offsets are in widths of the whole piece, from its center.
struct Part {
  std::string sprite{};
  double size = 1;
  Point offset{};
  Rgb tint = 0xffffff;
};

struct Debris {
  const char* sprite = "";
  Rgb tint = 0xffffff;
  double size = 0;  ///< In cells.
};

inline constexpr int urgent_fuse = 3;
inline constexpr Point fuse_number_offset{0.215, 0.265};

/// Back to front.
std::vector<Part> look_of(Piece piece, const LevelDesign& design);
Debris debris_of(Piece blocker, const LevelDesign& design);

}  // namespace tercet::play
