// Turns sprites, text and rounded corners into pixels, at exactly the size asked for.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>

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

/// The game's pictures, and a theme that may replace any of them and add more.
struct Art {
  std::filesystem::path assets;
  std::filesystem::path theme{};

  /// For a lowercase name, which a theme may have in any letter case.
  std::filesystem::path file(const std::string& name) const;
};

class Rasterizer {
 public:
  explicit Rasterizer(Art art) : art_(std::move(art)) {}

  bool has(const std::string& name);
  Owned<SDL_Surface> sprite(const std::string& name, int width, int height) const;
  /// White, with the middle of its capitals halfway down.
  Owned<SDL_Surface> text(const std::string& whole_text, int size, int max_width);
  void forget_fonts() { fonts_.clear(); }

 private:
  TTF_Font* font(int size);

  Art art_;
  std::map<std::string, bool> known_;
  std::map<int, Owned<TTF_Font>> fonts_;
};

}  // namespace tercet::desktop
