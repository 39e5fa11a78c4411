// Lays out a page that is one card of texts and buttons.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "play/screens/page.hpp"

namespace tercet::play {

/// Fills a card from the top down, and then centers it on the page. Lengths are in units.
class Card {
 public:
  Card(Viewport window, double width);
  /// For a heading, this many rows and a few lines more. It is wide if they must go two abreast.
  static Card for_rows(Viewport window, std::size_t rows);

  double unit() const { return page_.unit; }
  DrawList& art() { return page_.art; }
  /// The next strip of the card, within its margins.
  Box strip(double height);
  void skip(double height) { strip(height); }
  void heading(const std::string& text);
  void line(const std::string& text, double size, Rgb color);
  void paragraph(const std::string& text, double size, Rgb color);
  /// For what is drawn in another way.
  void say(std::string text) { page_.speech.push_back(std::move(text)); }
  /// Side by side. Their boxes are set here.
  void buttons(std::vector<Button> buttons, double height = pill_height);
  void rows(const std::vector<Button>& rows);
  /// In a low window, what follows goes beside what there is.
  void fold();

  /// A card that would not fit is made smaller.
  Page finish();

 private:
  void draw_line(const std::string& text, double size, Rgb color);
  /// Scales about the page's origin, and then moves.
  void transform(std::size_t first_drawing, std::size_t first_button, double scale, Point by);

  Page page_;
  bool low_;
  double width_;
  std::size_t abreast_ = 1;
  double filled_ = 0;
  struct Fold {
    double height = 0;  ///< Of the first column; 0 if there is only one.
    std::size_t drawings = 0;
    std::size_t buttons = 0;
  } fold_;
};

}  // namespace tercet::play
