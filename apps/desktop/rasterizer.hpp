// Turns sprites, text and rounded corners into pixels, at exactly the size asked for.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "art.hpp"
#include "bitmap.hpp"
#include "sdl.hpp"

namespace tercet::desktop {

/// All in pixels.
struct Corner {
  int radius = 0;
  double stroke = 0;
  int blur = 0;
  int reach = 0;  ///< From the outside of the blur to where the shape no longer changes.
};

/// A white square of 2 * `reach` + 1 pixels, whose middle row and column stretch to any size.
Owned<SDL_Surface> rasterize_corners(Corner corner);

class Rasterizer {
 public:
  explicit Rasterizer(Art art) : art_(std::move(art)) {}

  bool has(const std::string& name);
  Owned<SDL_Surface> sprite(const std::string& name, int width, int height);
  /// White, with the middle of its capitals halfway down.
  Owned<SDL_Surface> text(const std::string& whole_text, int size, int max_width);
  void forget_fonts() { fonts_.clear(); }

 private:
  bool suits_theme_font(const std::string& text, int size);
  TTF_Font* font(bool themed, int size);

  Art art_;
  std::map<std::string, bool> known_;
  std::map<std::string, Bitmap> bitmaps_;
  std::map<std::pair<bool, int>, Owned<TTF_Font>> fonts_;
};

}  // namespace tercet::desktop
