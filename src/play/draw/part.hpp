// A look: the sprites and labels that make up one piece or icon.
#pragma once

#include <string>
#include <vector>

#include "play/draw/draw_list.hpp"

namespace tercet::play {

/// Sizes and offsets are in widths of the whole piece, from its center.
struct Part {
  std::string sprite{};
  double size = 1;
  Point offset{};
  Rgb tint = 0xffffff;
  double rotation = 0;  ///< None, or a quarter turn.
  int companions = 0;   ///< These two as in `Sprite`.
  int stand_ins = 0;
  std::string label{};  ///< Without a sprite: a few letters, at most as wide as 1.3 of its size.
  Point stretch{1, 1};  ///< Its width and height, as multiples of its size.
  double radius = 0;    ///< Above 0, it is a plate: a filled rectangle with corners this round.

  friend bool operator==(const Part&, const Part&) = default;
};

/// Back to front.
using Look = std::vector<Part>;

Part label_part(std::string label, double size, Rgb color, Point offset = {});
Part plate_part(Size size, double radius, Rgb color, Point offset = {});
/// Puts `inner` in front, shrunk to `size`.
void add_inset(Look& look, Look inner, double size, Point offset = {});
/// Where the host has the first part of `picture`, that look replaces `look`.
void prefer(Look& look, Look picture);

}  // namespace tercet::play
