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
  if (is_new)
    entry->second = art_.theme->pictures.contains(name) ||
                    std::filesystem::is_regular_file(art_.assets / (name + ".svg"), missing);
  return entry->second;
}

Owned<SDL_Surface> Rasterizer::sprite(const std::string& name, int width, int height) {
  const auto themed = art_.theme->pictures.find(name);
  if (themed == art_.theme->pictures.end()) {
    const auto file = own(SDL_RWFromFile((art_.assets / (name + ".svg")).string().c_str(), "rb"));
    return own(IMG_LoadSizedSVG_RW(file.get(), width, height));
  }
  const std::string& bytes = art_.theme->files.at(themed->second);
  if (wording::lowercase(themed->second).ends_with(".svg"))
    return own(IMG_LoadSizedSVG_RW(stream_of(bytes).get(), width, height));
  return bitmaps_.try_emplace(name, bytes).first->second.fitted(width, height);
}

Owned<SDL_Surface> Rasterizer::text(const std::string& whole_text, int size, int max_width) {
  const std::string text = shortened(whole_text);
  const bool themed = suits_theme_font(text, size);
  int width = 0;
  TTF_SizeUTF8(font(themed, size), text.c_str(), &width, nullptr);
  if (width == 0) return blank(1, 1);
  if (max_width > 0 && width > max_width) size = std::max(1, size * max_width / width);

  const auto line =
      own(TTF_RenderUTF8_Blended(font(themed, size), text.c_str(), {255, 255, 255, 255}));
  int capital = 0;
  TTF_GlyphMetrics(font(themed, size), 'H', nullptr, nullptr, nullptr, &capital, nullptr);
  const int middle = TTF_FontAscent(font(themed, size)) - capital / 2;
  const int half = std::max(middle, line->h - middle);
  auto centered = blank(line->w, 2 * half);
  SDL_Rect place{0, half - middle, line->w, line->h};
  SDL_SetSurfaceBlendMode(line.get(), SDL_BLENDMODE_NONE);
  SDL_BlitSurface(line.get(), nullptr, centered.get(), &place);
  return centered;
}

/// A line is set in one font: the theme's, unless the game's own has more of its characters.
bool Rasterizer::suits_theme_font(const std::string& text, int size) {
  if (art_.theme->font.empty()) return false;
  const char* const utf32 = SDL_BYTEORDER == SDL_LIL_ENDIAN ? "UTF-32LE" : "UTF-32BE";
  const auto wide = own(SDL_iconv_string(utf32, "UTF-8", text.c_str(), text.size() + 1));
  int lead = 0;
  for (const char32_t character : std::u32string_view(reinterpret_cast<char32_t*>(wide.get()))) {
    const auto is_in = [&](bool themed) {
      return TTF_GlyphIsProvided32(font(themed, size), character) != 0 ? 1 : 0;
    };
    lead += is_in(true) - is_in(false);
  }
  return lead >= 0;
}

TTF_Font* Rasterizer::font(bool themed, int size) {
  Owned<TTF_Font>& sized = fonts_[{themed, size}];
  if (!sized) {
    const play::Theme& theme = *art_.theme;
    sized = own(themed ? TTF_OpenFontRW(stream_of(theme.files.at(theme.font)).release(), 1, size)
                       : TTF_OpenFont((art_.assets / "Quicksand-Bold.ttf").string().c_str(), size));
    TTF_SetFontHinting(sized.get(), TTF_HINTING_LIGHT);
  }
  return sized.get();
}

}  // namespace tercet::desktop
