#include "rasterizer.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>

#include "play/geometry.hpp"
#include "rules/wording.hpp"

namespace tercet::desktop {
namespace {

Owned<SDL_Surface> blank(int width, int height) {
  auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
  SDL_FillRect(surface.get(), nullptr, 0x00ffffff);
  return surface;
}

/// A level's name can be of any length, and a texture cannot.
std::string shortened(const std::string& text) {
  std::size_t length = 400;
  if (text.size() <= length) return text;
  while (length > 0 && !wording::starts_character(text[length])) --length;
  return text.substr(0, length) + "...";
}

}  // namespace

std::filesystem::path Art::file(const std::string& name) const {
  std::filesystem::path found = theme;
  for (const std::filesystem::path& part : std::filesystem::path(name)) {
    std::error_code missing;
    const std::filesystem::directory_iterator folder(found, missing);
    const auto entry = std::find_if(folder, {}, [&](const std::filesystem::directory_entry& other) {
      return wording::lowercase(other.path().filename().string()) == part.string();
    });
    if (entry == end(folder)) return assets / name;
    found = entry->path();
  }
  return found;
}

Owned<SDL_Surface> rasterize_corners(Corner corner) {
  const int side = 2 * corner.reach + 1;
  auto surface = blank(side, side);
  const auto coverage = [&](double depth) {
    if (corner.blur == 0) return std::clamp(depth + 0.5, 0.0, 1.0);
    return play::ease_in_out(play::progress(depth + corner.blur, 2 * corner.blur));
  };
  const double straight = side / 2.0 - corner.blur - corner.radius;
  for (int y = 0; y < side; ++y) {
    auto* row = static_cast<Uint32*>(surface->pixels) + y * surface->pitch / 4;
    for (int x = 0; x < side; ++x) {
      const double across = std::abs(x - corner.reach) - straight;
      const double down = std::abs(y - corner.reach) - straight;
      const double depth = corner.radius - std::hypot(std::max(across, 0.0), std::max(down, 0.0)) -
                           std::min(std::max(across, down), 0.0);
      const double alpha =
          coverage(depth) - (corner.stroke > 0 ? coverage(depth - corner.stroke) : 0);
      row[x] |= static_cast<Uint32>(std::lround(255 * alpha)) << 24;
    }
  }
  return surface;
}

bool Rasterizer::has(const std::string& name) {
  const auto [entry, is_new] = known_.try_emplace(name);
  std::error_code missing;
  if (is_new) entry->second = std::filesystem::is_regular_file(art_.file(name + ".svg"), missing);
  return entry->second;
}

Owned<SDL_Surface> Rasterizer::sprite(const std::string& name, int width, int height) const {
  const auto file = own(SDL_RWFromFile(art_.file(name + ".svg").string().c_str(), "rb"));
  return own(IMG_LoadSizedSVG_RW(file.get(), width, height));
}

Owned<SDL_Surface> Rasterizer::text(const std::string& whole_text, int size, int max_width) {
  const std::string text = shortened(whole_text);
  int width = 0;
  TTF_SizeUTF8(font(size), text.c_str(), &width, nullptr);
  if (width == 0) return blank(1, 1);
  if (max_width > 0 && width > max_width) size = std::max(1, size * max_width / width);

  const auto line = own(TTF_RenderUTF8_Blended(font(size), text.c_str(), {255, 255, 255, 255}));
  int capital = 0;
  TTF_GlyphMetrics(font(size), 'H', nullptr, nullptr, nullptr, &capital, nullptr);
  const int middle = TTF_FontAscent(font(size)) - capital / 2;
  const int half = std::max(middle, line->h - middle);
  auto centered = blank(line->w, 2 * half);
  SDL_Rect place{0, half - middle, line->w, line->h};
  SDL_SetSurfaceBlendMode(line.get(), SDL_BLENDMODE_NONE);
  SDL_BlitSurface(line.get(), nullptr, centered.get(), &place);
  return centered;
}

TTF_Font* Rasterizer::font(int size) {
  Owned<TTF_Font>& sized = fonts_[size];
  if (!sized) {
    sized = own(TTF_OpenFont((art_.assets / "Quicksand-Bold.ttf").string().c_str(), size));
    TTF_SetFontHinting(sized.get(), TTF_HINTING_LIGHT);
  }
  return sized.get();
}

}  // namespace tercet::desktop
