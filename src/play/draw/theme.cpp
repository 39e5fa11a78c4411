#include "play/draw/theme.hpp"

#include <span>
#include <variant>

#include "tercet/notation.hpp"

namespace tercet::play {

Rgb tint_of(Color color) {
  constexpr std::array<Rgb, palette_size> tints{0xff8595, 0xffb55e, 0xffec70, 0x7df08e,
                                                0x7cc2ff, 0xdc9bff, 0x8cf7f3, 0xf3f5ff};
  const auto index = static_cast<std::size_t>(color);
  return index < tints.size() ? tints[index] : theme::white;
}

std::string gem_sprite(Color color) {
  return color < Color::none ? "gems/" + std::string(name(color)) : "gems/any";
}

std::string booster_sprite(MoveKind booster) { return "icons/" + std::string(name(booster)); }

void draw_card(DrawList& list, Box box, double unit) {
  const double radius = 20 * unit;
  list.emplace_back(RoundedRect{.box = box.moved({0, 6 * unit}),
                                .radius = radius,
                                .color = theme::shadow,
                                .opacity = 0.35,
                                .blur = 14 * unit});
  list.emplace_back(RoundedRect{box, radius, theme::panel});
  list.emplace_back(RoundedRect{box, radius, theme::edge, 0.5, 1.5 * unit});
}

void draw_dialog_card(DrawList& list, Box card, double unit) {
  list.emplace_back(
      RoundedRect{card.grown(10 * unit), 40 * unit, theme::shadow, 0.6, 0, 40 * unit});
  list.emplace_back(RoundedRect{card, 28 * unit, theme::panel});
  list.emplace_back(RoundedRect{card, 28 * unit, theme::rim, 1, 2.5 * unit});
}

void draw_raised_text(DrawList& list, const Text& text) {
  Text shadow = text;
  shadow.at.y += text.size * 0.055;
  shadow.color = theme::shadow;
  shadow.opacity = 0.6 * cubed(text.opacity);  // Or fading text would turn dark.
  list.emplace_back(shadow);
  list.emplace_back(text);
}

void fade(DrawList& list, std::size_t first, double opacity) {
  for (Drawing& drawing : std::span(list).subspan(first)) {
    std::visit([&](auto& shape) { shape.opacity *= opacity; }, drawing);
  }
}

}  // namespace tercet::play
