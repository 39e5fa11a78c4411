#include "play/theme/colors.hpp"

#include <algorithm>
#include <variant>

namespace tercet::play {

static_assert(std::ranges::all_of(named_colors, [](const NamedColor& color) {
  return std::ranges::count(named_colors, color.usual, &NamedColor::usual) == 1;
}));

void recolor(DrawList& list, const ThemeColors& colors) {
  const auto replace = [&](Rgb& color) {
    const auto change = std::ranges::find(colors, color, &ColorChange::usual);
    if (change != colors.end()) color = change->themed;
  };
  for (Drawing& drawing : list) {
    if (auto* text = std::get_if<Text>(&drawing)) {
      replace(text->color);
      continue;
    }
    auto* sprite = std::get_if<Sprite>(&drawing);
    Rgb& color = sprite != nullptr ? sprite->tint : std::get<RoundedRect>(drawing).color;
    if (color != theme::white) replace(color);
  }
}

}  // namespace tercet::play
