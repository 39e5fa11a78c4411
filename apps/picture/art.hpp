// The game's own pictures, as SVG inside a page.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "play/draw/draw_list.hpp"

namespace tercet::picture {

// The built-in SVG file of a sprite, such as "gems/red". Empty if there is none.
std::string_view sprite_file(const std::string& name);

// With the built-in pictures, or else their stand-ins.
play::DrawList with_built_in_pictures(const play::DrawList& list);

// Safe as the text of an element and as a quoted attribute.
std::string escape_html(std::string_view text);

class Art {
 public:
  // SVG elements that refer to `definitions`.
  std::string draw(const play::DrawList& list);

  // Each picture that was drawn, once, however often it is used.
  std::string definitions() const;

 private:
  std::string element(const play::Sprite& sprite);
  static std::string element(const play::RoundedRect& rect);
  static std::string element(const play::Text& text);

  std::set<std::string> sprites_;
  std::set<play::Rgb> tints_;
};

}  // namespace tercet::picture
