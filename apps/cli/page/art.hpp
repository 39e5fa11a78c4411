// The game's own pictures, as SVG inside a page.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "play/draw_list.hpp"

namespace tercet::cli {

// A file that was built into the program, by its path in the source tree. Empty if there is none.
std::string_view embedded_file(std::string_view path);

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

  std::map<std::string, std::size_t> sprites_;  // Each with its number.
  std::set<play::Rgb> tints_;
};

}  // namespace tercet::cli
