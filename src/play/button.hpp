// Something to press, as data: one list serves drawing, the pointer and the keyboard.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/draw_list.hpp"

namespace tercet::play {

struct Action {
  enum class Kind : std::uint8_t {
    undo,
    restart,
    new_deal,
    open_modes,
    close_modes,
    start_level,
    hammer,
    free_swap,
    shuffle,
    add_moves,
    pause,
    step,
    take_over
  };

  Kind kind = Kind::undo;
  int level = 0;

  friend bool operator==(Action, Action) = default;
};

struct Button {
  enum class Style : std::uint8_t { round, primary, secondary, row };

  Action action{};
  Style style = Style::round;
  Box box{};
  std::string label{};
  std::string sprite{};  ///< For `round` and `row`.
  std::string detail{};  ///< The second line of a `row`.
  bool enabled = true;
  std::optional<int> stock{};  ///< Of a booster.
  bool armed = false;
};

void draw_button(DrawList& list, const Button& button, double unit, bool focused, bool pressed);

}  // namespace tercet::play
