// The game's colors by the names that a theme gives them, and how its own take their place.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "play/draw/draw_list.hpp"
#include "play/draw/theme.hpp"

namespace tercet::play {

struct NamedColor {
  std::string_view name;
  Rgb usual = 0;
};

/// A drawing's color is known by its value, so no two of these may be equal.
inline constexpr auto named_colors = std::to_array<NamedColor>({
    {"text", theme::white},
    {"heading", theme::cream},
    {"caption", theme::caption},
    {"warning", theme::warning},
    {"panel", theme::panel},
    {"edge", theme::edge},
    {"rim", theme::rim},
    {"well", theme::well},
    {"shadow", theme::shadow},
    {"accent", theme::gold},
    {"primary", theme::amber},
    {"lit_primary", theme::lit_amber},
    {"dark_primary", theme::dark_gold},
    {"on_primary", theme::on_amber},
    {"button", theme::violet},
    {"lit_button", theme::lit_violet},
    {"dark_button", theme::dark_violet},
    {"row", theme::row},
    {"lit_row", theme::lit_row},
    {"tile", theme::tiles[0]},
    {"other_tile", theme::tiles[1]},
    {"lit_tile", theme::lit_tile},
    {"outline", theme::outline},
});

struct ColorChange {
  Rgb usual = 0;
  Rgb themed = 0;
};
using ThemeColors = std::vector<ColorChange>;

/// White is replaced only in text. Elsewhere it is light, or the lack of a tint.
void recolor(DrawList& list, const ThemeColors& colors);

}  // namespace tercet::play
