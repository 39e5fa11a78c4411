#include "painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <variant>

namespace tercet::desktop {
namespace {

constexpr std::uint64_t frames_to_keep = 600;

int whole(double value) { return static_cast<int>(std::lround(value)); }

SDL_Rect snapped(play::Box box) {
  return {whole(box.x), whole(box.y), whole(box.width), whole(box.height)};
}

}  // namespace

int Painter::largest_texture_side() const {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer_, &info);
  const int side = std::min(info.max_texture_width, info.max_texture_height);
  return side > 0 ? side : std::numeric_limits<int>::max();
}

void Painter::paint(const play::DrawList& list) {
  ++frame_;
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  const auto has = [this](const std::string& name) { return rasterizer_.has(name); };
  play::DrawList chosen = play::choose_pictures(list, has);
  play::recolor(chosen, colors_);
  for (const play::Drawing& drawing : chosen) {
    std::visit(
        [this](const auto& shape) {
          if (shape.opacity > 0) draw(shape);
        },
        drawing);
  }
  SDL_RenderPresent(renderer_);
  std::erase_if(textures_, [&](const auto& entry) {
    return entry.second.last_frame + frames_to_keep < frame_;
  });
}

void Painter::forget_textures() {
  textures_.clear();
  rasterizer_.forget_fonts();
}

template <class Rasterize>
const Painter::Texture& Painter::texture(const Key& key, play::Rgb color, double opacity,
                                         Rasterize rasterize) {
  Texture& cached = textures_[key];
  if (!cached.handle) {
    const Owned<SDL_Surface> surface = rasterize();
    cached = {own(SDL_CreateTextureFromSurface(renderer_, surface.get())), surface->w, surface->h};
    // Smoothing would blend a stretched edge with the corners beside it.
    const bool smooth = std::get<Source>(key) == Source::sprite;
    SDL_SetTextureScaleMode(cached.handle.get(),
                            smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  }
  cached.last_frame = frame_;
  SDL_SetTextureColorMod(cached.handle.get(), color >> 16, color >> 8, color);
  SDL_SetTextureAlphaMod(cached.handle.get(), whole(255 * std::min(opacity, 1.0)));
  return cached;
}

void Painter::draw(const play::Sprite& sprite) {
  const SDL_Rect box = snapped(sprite.box);
  if (box.w < 1 || box.h < 1) return;
  const int shrink = 1 + ((std::max(box.w, box.h) - 1) / largest_side_);
  const Texture& picture =
      texture({Source::sprite, sprite.name, box.w, box.h, 0, 0}, sprite.tint, sprite.opacity, [&] {
        return rasterizer_.sprite(sprite.name, std::max(1, box.w / shrink),
                                  std::max(1, box.h / shrink));
      });
  const SDL_Rect place =
      snapped(play::Box::around(sprite.box.center(), picture.width * shrink * sprite.scale.x,
                                picture.height * shrink * sprite.scale.y));
  if (place.w < 1 || place.h < 1) return;

  if (sprite.clip) {
    const SDL_Rect clip = snapped(*sprite.clip);
    SDL_RenderSetClipRect(renderer_, &clip);
  }
  if (sprite.rotation == 0) {
    SDL_RenderCopy(renderer_, picture.handle.get(), nullptr, &place);
  } else {
    SDL_RenderCopyEx(renderer_, picture.handle.get(), nullptr, &place,
                     sprite.rotation * 180 / play::pi, nullptr, SDL_FLIP_NONE);
  }
  if (sprite.clip) SDL_RenderSetClipRect(renderer_, nullptr);
}

void Painter::draw(const play::RoundedRect& rect) {
  Corner corner{.stroke = rect.stroke, .blur = whole(rect.blur)};
  const SDL_Rect box = snapped(rect.box.grown(corner.blur));
  const int half = std::min(box.w, box.h) / 2;
  if (half <= corner.blur) return;
  corner.radius = std::min(whole(rect.radius), half - corner.blur);
  corner.reach =
      std::min(half, corner.blur + std::max({corner.radius, corner.blur, whole(rect.stroke) + 1}));
  const int reach = corner.reach;
  const Texture& corners =
      texture({Source::corners, "", corner.radius, corner.blur, reach, corner.stroke}, rect.color,
              rect.opacity, [&] { return rasterize_corners(corner); });

  const std::array from{0, reach, reach + 1, corners.width};
  const std::array across{box.x, box.x + reach, box.x + box.w - reach, box.x + box.w};
  const std::array down{box.y, box.y + reach, box.y + box.h - reach, box.y + box.h};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      const SDL_Rect slice{from[column], from[row], from[column + 1] - from[column],
                           from[row + 1] - from[row]};
      const SDL_Rect place{across[column], down[row], across[column + 1] - across[column],
                           down[row + 1] - down[row]};
      if (place.w > 0 && place.h > 0)
        SDL_RenderCopy(renderer_, corners.handle.get(), &slice, &place);
    }
  }
}

void Painter::draw(const play::Text& text) {
  const int size = std::max(1, whole(text.size));
  const int max_width = whole(text.max_width);
  const Texture& line =
      texture({Source::text, text.text, size, max_width, 0, 0}, text.color, text.opacity,
              [&] { return rasterizer_.text(text.text, size, max_width); });
  const double left = text.align == play::Align::left ? text.at.x : text.at.x - line.width / 2.0;
  const SDL_Rect place{whole(left), whole(text.at.y) - line.height / 2, line.width, line.height};
  SDL_RenderCopy(renderer_, line.handle.get(), nullptr, &place);
}

}  // namespace tercet::desktop
