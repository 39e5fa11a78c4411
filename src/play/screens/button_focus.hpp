// Which of a screen's buttons the pointer or the keyboard is on.
#pragma once

#include <optional>
#include <span>

#include "play/key.hpp"
#include "play/screens/button.hpp"

namespace tercet::play {

class ButtonFocus {
 public:
  using Buttons = std::span<const Button>;

  void pointer_down(Buttons buttons, Point pixel);
  void pointer_move(Buttons buttons, Point pixel);
  /// The action of a button that was both pressed and released.
  std::optional<Action> pointer_up(Buttons buttons, Point pixel);
  /// Arrows go round the buttons, from the first. Confirming gives the action of one.
  std::optional<Action> press(Buttons buttons, Key key);
  /// From now on the first button of a menu is lit, since confirming would choose it.
  void note_key() { by_keys_ = true; }
  void clear() { focused_ = pressed_ = std::nullopt; }

  void draw(DrawList& list, Buttons buttons, double unit) const;
  /// For the buttons that `press` is given.
  void draw_menu(DrawList& list, Buttons buttons, double unit) const;

 private:
  std::optional<Action> focused_;
  std::optional<Action> pressed_;
  bool by_keys_ = false;
};

}  // namespace tercet::play
