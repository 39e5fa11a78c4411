#include "play/screens/button_focus.hpp"

#include <algorithm>

namespace tercet::play {
namespace {

/// 0 if no button has the action.
std::size_t place_among(ButtonFocus::Buttons buttons, std::optional<Action> action) {
  const auto found =
      std::ranges::find_if(buttons, [&](const Button& button) { return button.action == action; });
  return found == buttons.end() ? 0 : found - buttons.begin();
}

}  // namespace

void ButtonFocus::pointer_down(Buttons buttons, Point pixel) {
  pointer_move(buttons, pixel);
  pressed_ = focused_;
}

void ButtonFocus::pointer_move(Buttons buttons, Point pixel) {
  by_keys_ = false;
  const auto found = std::ranges::find_if(
      buttons, [&](const Button& button) { return button.box.contains(pixel); });
  focused_ = found == buttons.end() ? std::nullopt : std::optional(found->action);
}

std::optional<Action> ButtonFocus::pointer_up(Buttons buttons, Point pixel) {
  pointer_move(buttons, pixel);
  const std::optional<Action> chosen = pressed_ == focused_ ? pressed_ : std::nullopt;
  clear();  // A finger that is lifted hovers over nothing.
  return chosen;
}

std::optional<Action> ButtonFocus::press(Buttons buttons, Key key) {
  const std::size_t count = buttons.size();
  if (count == 0) return std::nullopt;
  const std::size_t place = place_among(buttons, focused_);
  if (confirms(key)) return buttons[place].action;
  if (key == Key::down || key == Key::right) focused_ = buttons[(place + 1) % count].action;
  if (key == Key::up || key == Key::left) focused_ = buttons[(place + count - 1) % count].action;
  return std::nullopt;
}

void ButtonFocus::draw(DrawList& list, Buttons buttons, double unit) const {
  for (const Button& button : buttons) {
    const bool focused = button.enabled && button.action == focused_;
    draw_button(list, button, unit, focused, focused && button.action == pressed_);
  }
}

void ButtonFocus::draw_menu(DrawList& list, Buttons buttons, double unit) const {
  ButtonFocus shown = *this;
  if (by_keys_ && !buttons.empty()) shown.focused_ = buttons[place_among(buttons, focused_)].action;
  shown.draw(list, buttons, unit);
}

}  // namespace tercet::play
