// The texts around a published game: its page, that page's colors, and its manifest.
#pragma once

#include <string>
#include <string_view>

#include "publish/game.hpp"

namespace tercet::publish {

inline constexpr std::string_view icon_path = "icon.png";

struct PageLinks {
  std::string content;
  std::string colors;
};

// Fills the blanks of web/published.html, in the game's first language.
std::string fill_page(std::string_view page, const Game& game, const PageLinks& links);

// CSS, for the time before the game draws.
std::string page_colors(const Game& game);

// `icon` is a square PNG.
std::string web_manifest(const Game& game, std::string_view icon);

}  // namespace tercet::publish
