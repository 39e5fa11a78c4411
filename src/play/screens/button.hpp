// Something to press, as data: one list serves drawing, the pointer and the keyboard.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/draw/draw_list.hpp"
#include "play/words/words.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

struct Action {
  enum class Kind : std::uint8_t {
    // Within a game.
    undo,
    hammer,
    free_swap,
    shuffle,
    own_booster,
    more_boosters,
    add_moves,
    pause_playback,
    step,
    // To begin one.
    restart,
    new_deal,
    take_over,
    start_mode,
    start_level,
    start_daily,
    resume_game,
    resume_mode,
    resume_level,
    resume_daily,
    // Between screens.
    open_title,
    open_map,
    open_goal,
    open_daily,
    open_modes,
    open_settings,
    open_pause,
    open_files,
    choose_campaign,
    back,
    dismiss,
    // In the settings.
    toggle_sound,
    toggle_music,
    toggle_hints,
    cycle_speed,
    toggle_motion,
    cycle_language,
    // For the host to carry out.
    export_save,
    import_save,
    export_replays
  };

  Kind kind = Kind::undo;
  int level = 0;    ///< Or the place of a mode or a campaign.
  int booster = 0;  ///< Its place among the level's own.

  friend bool operator==(Action, Action) = default;
};

struct Button {
  /// An `area` is a level on the map, which draws it.
  enum class Style : std::uint8_t { round, primary, secondary, row, tab, area };

  Action action{};
  Style style = Style::round;
  Box box{};
  std::string label{};
  std::string sprite{};  ///< For `round` and `row`.
  std::string detail{};  ///< The second line of a `row`.
  bool enabled = true;
  std::optional<int> stock{};  ///< Of a booster.
  bool armed = false;
  std::optional<Level> icon_from{};  ///< In place of a sprite: the level that owns its booster.
  // At the right of a `row`: a small remark, a switch, or a chosen value.
  std::string note{};
  std::optional<bool> on{};  ///< Also of a `tab`.
  std::string value{};       ///< Of a switch too.
};

Button pill(Action action, std::string label, Button::Style style = Button::Style::secondary);
Button menu_row(Action action, std::string label, std::string sprite, std::string detail);

void draw_button(DrawList& list, const Button& button, double unit, bool focused, bool pressed);
/// For a screen reader, as in `Hammer, 3 left`.
std::string button_in_words(const Words& words, const Button& button);

}  // namespace tercet::play
