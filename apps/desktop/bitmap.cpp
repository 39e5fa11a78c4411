#include "bitmap.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace tercet::desktop {
namespace {

constexpr Uint32 bitmap_format = SDL_PIXELFORMAT_ARGB8888;

Owned<SDL_Surface> stretched(SDL_Surface& source, int width, int height) {
  auto target = own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, bitmap_format));
  SDL_SoftStretchLinear(&source, nullptr, target.get(), nullptr);
  return target;
}

void divide_by_opacity(SDL_Surface& surface) {
  const auto count = static_cast<std::size_t>(surface.w) * surface.h;
  for (Uint32& pixel : std::span(static_cast<Uint32*>(surface.pixels), count)) {
    const Uint32 alpha = pixel >> 24U;
    if (alpha == 0) continue;
    const auto channel = [&](Uint32 shift) {
      return std::min(255U, (pixel >> shift & 255U) * 255 / alpha) << shift;
    };
    pixel = alpha << 24U | channel(16) | channel(8) | channel(0);
  }
}

}  // namespace

Bitmap::Bitmap(std::string_view png) {
  const auto decoded = own(IMG_LoadPNG_RW(stream_of(png).get()));
  pixels_ = own(SDL_ConvertSurfaceFormat(decoded.get(), bitmap_format, 0));
  SDL_PremultiplyAlpha(pixels_->w, pixels_->h, bitmap_format, pixels_->pixels, pixels_->pitch,
                       bitmap_format, pixels_->pixels, pixels_->pitch);
}

Owned<SDL_Surface> Bitmap::fitted(int width, int height) const {
  const double scale = std::min(1.0 * width / pixels_->w, 1.0 * height / pixels_->h);
  width = std::max(1, static_cast<int>(std::lround(scale * pixels_->w)));
  height = std::max(1, static_cast<int>(std::lround(scale * pixels_->h)));
  // One stretch looks at four pixels for each that it makes, so it may do no more than halve.
  Owned<SDL_Surface> result;
  for (SDL_Surface* last = pixels_.get(); !result || last->w != width || last->h != height;
       last = result.get())
    result = stretched(*last, std::max(width, last->w / 2), std::max(height, last->h / 2));
  divide_by_opacity(*result);
  return result;
}

}  // namespace tercet::desktop
