// One frame, back to front, in device pixels. A host draws it without knowing the game.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "play/geometry.hpp"

namespace tercet::play {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// The picture `assets/<name>.svg`, rasterized at the size of `box`, then scaled and rotated about
/// its center, so that an animation needs no new raster.
struct Sprite {
  std::string name{};
  Box box{};
  Point scale{1, 1};
  double opacity = 1;
  std::optional<Box> clip{};
  double rotation = 0;  ///< Clockwise, in radians.
  Rgb tint = 0xffffff;  ///< Multiplies its colors.
  /// A picture that the host may lack is followed by this many drawings that go with it,
  int companions = 0;
  /// and then by this many, at least one, to draw in place of them all. See `choose_pictures`.
  int stand_ins = 0;
};

struct RoundedRect {
  Box box{};
  double radius = 0;
  Rgb color = 0;
  double opacity = 1;
  double stroke = 0;  ///< The width of a line just inside the edge; 0 fills the shape.
  double blur = 0;    ///< How far the edges fade to each side.
};

enum class Align : std::uint8_t { center, left };

/// One line, whose capitals are vertically centered on `at`.
struct Text {
  std::string text{};
  Point at{};
  double size = 0;
  Rgb color = 0xffffff;
  double max_width = 0;  ///< A wider line is set smaller; 0 for no limit.
  double opacity = 1;
  Align align = Align::center;
};

using Drawing = std::variant<Sprite, RoundedRect, Text>;
using DrawList = std::vector<Drawing>;

/// Leaves out each picture that the host lacks, and the stand-ins of each that it has.
DrawList choose_pictures(const DrawList& list, const std::function<bool(const std::string&)>& has);

}  // namespace tercet::play
