// A screen other than the board, as data, and the parts that such screens share.
#pragma once

#include <string>
#include <vector>

#include "play/screens/button.hpp"

namespace tercet::play {

/// In units. On a phone it comes to about 44 points.
inline constexpr double pill_height = 58;

struct Page {
  explicit Page(Viewport size);

  Box window;
  /// Pixels per unit of the design. A page has at least 520 by 620 units, or if it is low, 820 by
  /// 460.
  double unit;
  DrawList art;
  std::vector<Button> buttons;      ///< In the keyboard's order, and drawn over the art.
  std::vector<std::string> speech;  ///< The art, for a screen reader.
};

/// Darkens what is behind a page.
void draw_veil(DrawList& list, Box window, double opacity);
/// Three in a row, each `side` pixels wide.
void draw_star_row(DrawList& list, Point center, double side, int earned);

}  // namespace tercet::play
