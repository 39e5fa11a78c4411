// Which of a screen's buttons the pointer or the keyboard is on. There is never more than one.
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
  /// Arrows go round a menu, from its first button. Confirming gives the action of one.
  std::optional<Action> press(Buttons menu, Key key);
  void note_key() { by_keys_ = true; }
  bool follows_keys() const { return by_keys_; }
  /// For the Tab key, which reaches buttons outside the menu too.
  void hold(Action action);
  /// What Tab has reached, if it is still among these.
  std::optional<Action> held(Buttons buttons) const;
  void clear();

  /// As it is seen. After a key, it is on the button of the menu that confirming would choose.
  ButtonFocus shown(Buttons buttons, Buttons menu) const;
  /// None while the pointer is in use.
  std::optional<Action> by_keys() const { return by_keys_ ? focused_ : std::nullopt; }
  void draw(DrawList& list, Buttons buttons, double unit) const;

 private:
  std::optional<Action> focused_;
  std::optional<Action> pressed_;
  bool by_keys_ = false;
  bool held_ = false;
};

}  // namespace tercet::play
