#include "play/screens/button.hpp"

#include <algorithm>
#include <utility>

#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"

namespace tercet::play {
namespace {

struct Paint {
  Rgb face;
  Rgb lit;
  Rgb lip;
};

Paint paint_of(Button::Style style) {
  switch (style) {
    case Button::Style::primary: return {theme::amber, theme::lit_amber, theme::dark_gold};
    case Button::Style::tab:
    case Button::Style::row: return {theme::row, theme::lit_row, theme::well};
    default: return {theme::violet, theme::lit_violet, theme::dark_violet};
  }
}

void draw_stock(DrawList& list, int stock, Point at, double unit) {
  list.emplace_back(RoundedRect{Box::square(at, 24 * unit), 12 * unit, theme::panel});
  list.emplace_back(RoundedRect{Box::square(at, 20 * unit), 10 * unit, theme::gold});
  list.emplace_back(Text{std::to_string(stock), at, 15 * unit, theme::well});
}

/// The knob's side and a word tell its state, as well as its color.
void draw_switch(DrawList& list, Box box, bool on, const std::string& word, double unit) {
  list.emplace_back(RoundedRect{box, box.height / 2, on ? theme::gold : theme::well});
  const Box knob = Box::square(box.at(on ? 0.78 : 0.22, 0.5), 28 * unit);
  list.emplace_back(RoundedRect{knob, 14 * unit, on ? theme::panel : theme::edge});
  list.emplace_back(Text{word, box.at(on ? 0.32 : 0.67, 0.5), 17 * unit,
                         on ? theme::well : theme::caption, 40 * unit});
}

void draw_row(DrawList& list, const Button& button, Box face, double unit) {
  const Point indent{80 * unit, 0};
  const Box control = Box::around(face.at(1, 0.5) - Point{58 * unit, 0}, 84 * unit, 36 * unit);
  const double room = face.width - (button.value.empty() ? 94 : 188) * unit;
  list.emplace_back(Sprite{button.sprite, Box::square(face.at(0, 0.5) + indent * 0.52, 50 * unit)});
  list.emplace_back(Text{button.label, face.at(0, 0.35) + indent, 23 * unit, theme::white,
                         room - (button.note.empty() ? 0 : 124 * unit), 1, Align::left});
  list.emplace_back(Text{button.detail, face.at(0, 0.7) + indent, 15 * unit, theme::caption, room,
                         1, Align::left});
  if (!button.note.empty()) {
    list.emplace_back(Text{button.note, face.at(1, 0.35) - Point{70 * unit, 0}, 16 * unit,
                           theme::gold, 112 * unit});
  }
  if (button.on) {
    draw_switch(list, control, *button.on, button.value, unit);
  } else if (!button.value.empty()) {
    list.emplace_back(RoundedRect{control, control.height / 2, theme::well});
    list.emplace_back(
        Text{button.value, control.center(), 19 * unit, theme::gold, control.width - 14 * unit});
  }
}

/// A bar under its name marks the chosen one, as well as its color.
void draw_tab(DrawList& list, const Button& button, Box face, double unit) {
  const bool chosen = button.on.value_or(false);
  list.emplace_back(Text{button.label, face.at(0.5, 0.46), 21 * unit,
                         chosen ? theme::gold : theme::caption, face.width - 16 * unit});
  if (chosen) {
    list.emplace_back(RoundedRect{Box::around(face.at(0.5, 0.8), face.width * 0.56, 5 * unit),
                                  2.5 * unit, theme::gold});
  }
}

}  // namespace

Button pill(Action action, std::string label, Button::Style style) {
  return {.action = action, .style = style, .label = std::move(label)};
}

Button menu_row(Action action, std::string label, std::string sprite, std::string detail) {
  return {action, Button::Style::row, {}, std::move(label), std::move(sprite), std::move(detail)};
}

void draw_button(DrawList& list, const Button& button, double unit, bool focused, bool pressed) {
  if (button.style == Button::Style::area) return;
  const bool round = button.style == Button::Style::round;
  const Box raised =
      round ? Box::square(button.box.at(0.5, 0) + Point{0, 29 * unit}, 52 * unit) : button.box;
  const Box face = raised.moved({0, pressed ? 3 * unit : 0});
  const bool tab = button.style == Button::Style::tab;
  const double radius = tab || button.style == Button::Style::row ? 16 * unit : face.height / 2;
  const Button::Style usual = button.enabled ? button.style : Button::Style::row;
  const Paint paint = paint_of(button.armed ? Button::Style::primary : usual);

  list.emplace_back(RoundedRect{raised.moved({0, 4 * unit}), radius, paint.lip});
  list.emplace_back(RoundedRect{face, radius, focused ? paint.lit : paint.face});
  list.emplace_back(
      RoundedRect{face, radius, theme::white, focused ? 0.9 : 0.18, (focused ? 3 : 1.5) * unit});

  const std::size_t first = list.size();
  if (round) {
    const Box icon = Box::square(face.center(), (button.stock ? 36 : 26) * unit);
    if (button.icon_from) {
      draw_booster(list, button.action.booster, button.icon_from->design(), icon.grown(3 * unit));
    } else {
      list.emplace_back(Sprite{button.sprite, icon});
    }
    if (button.stock) draw_stock(list, *button.stock, face.at(0.92, 0.1), unit);
    list.emplace_back(Text{button.label, raised.at(0.5, 1) + Point{0, 18 * unit}, 14 * unit,
                           theme::caption, 72 * unit});
  } else if (button.style == Button::Style::row) {
    draw_row(list, button, face, unit);
  } else if (tab) {
    draw_tab(list, button, face, unit);
  } else {
    const double size = std::max(22 * unit, face.height - 38 * unit);
    const Rgb ink = button.style == Button::Style::primary ? theme::on_amber : theme::white;
    list.emplace_back(Text{button.label, face.center(), size, ink, face.width - 24 * unit});
  }
  if (!button.enabled) fade(list, first, 0.45);
}

std::string button_in_words(const Words& words, const Button& button) {
  const bool is_level = button.style == Button::Style::area;
  return words.list({is_level ? words("level.number", button.action.level + 1) : button.label,
                     button.on ? "" : button.value, button.detail, button.note,
                     button.stock ? words("say.stock", *button.stock) : ""});
}

}  // namespace tercet::play
