// Which sprites make up each piece and icon.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/draw/part.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

struct Debris {
  const char* sprite = "";
  Rgb tint = 0xffffff;
  double size = 0;  ///< In cells.
  /// Where the host has one of these, the debris is cut from the first such picture.
  std::vector<std::string> pictures{};
};

inline constexpr Point fuse_number_offset{0.215, 0.265};

Part fuse_part(Piece gem);
/// A large one reaches beyond the usual width, about its own middle.
Look look_of(Piece piece, const LevelDesign& design);
/// For a row of `pieces`: one cell wide, and without its marks.
Look icon_of_blocker(int row, const LevelDesign& design);
Look look_of(Subject subject, const LevelDesign& design);
/// For a thing that may be any of several specials.
Look look_of_any(std::span<const Special> specials, Color color, const LevelDesign& design);
Debris debris_of(Piece blocker, const LevelDesign& design);

}  // namespace tercet::play
