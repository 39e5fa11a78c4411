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
  *this = {};
  pointer_move(buttons, pixel);
  pressed_ = focused_;
}

void ButtonFocus::pointer_move(Buttons buttons, Point pixel) {
  const auto found = std::ranges::find_if(
      buttons, [&](const Button& button) { return button.box.contains(pixel); });
  // A nudge of the mouse does not take the focus from the keyboard.
  if (by_keys_ && found == buttons.end()) return;
  by_keys_ = held_ = false;
  focused_ = found == buttons.end() ? std::nullopt : std::optional(found->action);
}

std::optional<Action> ButtonFocus::pointer_up(Buttons buttons, Point pixel) {
  by_keys_ = false;
  pointer_move(buttons, pixel);
  const std::optional<Action> chosen = pressed_ == focused_ ? pressed_ : std::nullopt;
  clear();  // A finger that is lifted hovers over nothing.
  return chosen;
}

std::optional<Action> ButtonFocus::press(Buttons menu, Key key) {
  const std::size_t count = menu.size();
  if (count == 0) return std::nullopt;
  const std::size_t place = place_among(menu, focused_);
  if (confirms(key)) return menu[place].action;
  if (key == Key::down || key == Key::right) hold(menu[(place + 1) % count].action);
  if (key == Key::up || key == Key::left) hold(menu[(place + count - 1) % count].action);
  return std::nullopt;
}

void ButtonFocus::hold(Action action) {
  focused_ = action;
  by_keys_ = held_ = true;
}

std::optional<Action> ButtonFocus::held(Buttons buttons) const {
  const bool stands = held_ && std::ranges::count(buttons, focused_, &Button::action) > 0;
  return stands ? focused_ : std::nullopt;
}

void ButtonFocus::clear() {
  focused_ = pressed_ = std::nullopt;
  held_ = false;
}

ButtonFocus ButtonFocus::shown(Buttons buttons, Buttons menu) const {
  ButtonFocus seen = *this;
  if (!by_keys_ || held(buttons)) return seen;
  seen.clear();
  if (!menu.empty()) seen.focused_ = menu[place_among(menu, focused_)].action;
  return seen;
}

void ButtonFocus::draw(DrawList& list, Buttons buttons, double unit) const {
  for (const Button& button : buttons) {
    const bool focused = button.enabled && button.action == focused_;
    draw_button(list, button, unit, focused, focused && button.action == pressed_);
  }
}

}  // namespace tercet::play
