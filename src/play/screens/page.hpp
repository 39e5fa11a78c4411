// A screen other than the board, as data, and the parts that such screens share.
#pragma once

#include <string>
#include <vector>

#include "play/screens/button.hpp"

namespace tercet::play {

struct Page {
  explicit Page(Size size);

  Box window;
  double unit;  ///< Pixels per unit of the design. A page has at least 520 by 620 units.
  DrawList art;
  std::vector<Button> buttons;  ///< In the keyboard's order, and drawn over the art.
};

/// Fills a card from the top down, and then centers it on the page. Lengths are in units.
class Card {
 public:
  Card(Size window, double width);

  double unit() const { return page_.unit; }
  DrawList& art() { return page_.art; }
  /// The next strip of the card, within its margins.
  Box strip(double height);
  void skip(double height) { strip(height); }
  void heading(const std::string& text);
  void line(const std::string& text, double size, Rgb color);
  void paragraph(const std::string& text, double size, Rgb color);
  /// Side by side. Their boxes are set here.
  void buttons(std::vector<Button> buttons, double height = 52);

  Page finish();

 private:
  Page page_;
  double width_;
  double filled_ = 0;
};

/// Darkens what is behind a page.
void draw_veil(DrawList& list, Box window, double opacity);
/// Three in a row, each `side` pixels wide.
void draw_star_row(DrawList& list, Point center, double side, int earned);

}  // namespace tercet::play
