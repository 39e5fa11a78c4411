// Draws a draw list with an SDL renderer.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "play/draw/draw_list.hpp"
#include "rasterizer.hpp"
#include "sdl.hpp"

namespace tercet::desktop {

class Painter {
 public:
  Painter(SDL_Renderer* renderer, Art art)
      : renderer_(renderer), colors_(art.theme->colors), rasterizer_(std::move(art)) {}

  void paint(const play::DrawList& list);
  /// For when the window's size changes, and with it the size of everything.
  void forget_textures();

 private:
  enum class Source : std::uint8_t { sprite, text, corners };
  /// A name or a text, and the numbers that decide its pixels.
  using Key = std::tuple<Source, std::string, int, int, int, double>;
  struct Texture {
    Owned<SDL_Texture> handle;
    int width = 0;
    int height = 0;
    std::uint64_t last_frame = 0;
  };

  int largest_texture_side() const;
  template <class Rasterize>
  const Texture& texture(const Key& key, play::Rgb color, double opacity, Rasterize rasterize);
  void draw(const play::Sprite& sprite);
  void draw(const play::RoundedRect& rect);
  void draw(const play::Text& text);

  SDL_Renderer* renderer_;
  int largest_side_ = largest_texture_side();  ///< A larger sprite is drawn smaller, and stretched.
  play::ThemeColors colors_;
  Rasterizer rasterizer_;
  std::map<Key, Texture> textures_;
  std::uint64_t frame_ = 0;
};

}  // namespace tercet::desktop
