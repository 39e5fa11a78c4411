// A PNG picture, at any size.
#pragma once

#include <string_view>

#include "sdl.hpp"

namespace tercet::desktop {

class Bitmap {
 public:
  /// Throws if it cannot be decoded.
  explicit Bitmap(std::string_view png);

  /// As large as fits, in its own proportions.
  Owned<SDL_Surface> fitted(int width, int height) const;

 private:
  /// Multiplied by their opacity, or the color of clear pixels would bleed into the edges.
  Owned<SDL_Surface> pixels_;
};

}  // namespace tercet::desktop
