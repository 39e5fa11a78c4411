#include "play/screens/hud_buttons.hpp"

#include <string>

#include "play/draw/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

/// One of three places along a card's longer side.
Box button_place(Box card, int place, double unit) {
  const Box room = card.grown(-10 * unit);
  if (room.width > room.height) return room.column(place, 3, 0);
  return {room.x, room.y + place * room.height / 3 + 9 * unit, room.width, room.height / 3};
}

}  // namespace

std::vector<Button> hud_buttons(const Layout& layout, const LiveGame& live, MoveKind tool,
                                bool pauses) {
  std::vector<Button> buttons;
  const auto add = [&](Box card, Action::Kind kind, const std::string& label,
                       const std::string& sprite) -> Button& {
    const Box box = button_place(card, static_cast<int>(buttons.size() % 3), layout.unit);
    return buttons.emplace_back(Button{{kind}, Button::Style::round, box, label, sprite});
  };
  if (const auto& playback = live.playback()) {
    add(layout.buttons, Action::Kind::undo, "Back", "icons/back").enabled = live.can_undo();
    add(layout.buttons, Action::Kind::pause_playback, playback->runs() ? "Pause" : "Play",
        playback->runs() ? "icons/pause" : "icons/play")
        .enabled = !playback->at_end();
    add(layout.buttons, Action::Kind::step, "Next", "icons/next").enabled = !playback->at_end();
    if (!live.level().design().rules.clear) return buttons;
    add(layout.boosters, Action::Kind::restart, "Restart", "icons/restart");
    add(layout.boosters, Action::Kind::take_over, "Try it", "gems/red");
    add(layout.boosters, Action::Kind::open_modes, "Modes", "icons/modes");
    return buttons;
  }
  add(layout.buttons, Action::Kind::undo, "Undo", "icons/undo").enabled = live.can_undo();
  add(layout.buttons, Action::Kind::restart, "Restart", "icons/restart");
  if (pauses) {
    add(layout.buttons, Action::Kind::open_pause, "Pause", "icons/pause");
  } else {
    add(layout.buttons, Action::Kind::open_modes, "Modes", "icons/modes");
  }
  if (!live.level().design().rules.clear) return buttons;

  const auto add_booster = [&](MoveKind booster, Action::Kind kind) {
    Button& button = add(layout.boosters, kind, booster_name(booster), booster_sprite(booster));
    button.stock = live.stock(booster);
    button.enabled = !live.finished() && button.stock > 0;
    button.armed = booster == tool;
  };
  add_booster(MoveKind::hammer, Action::Kind::hammer);
  add_booster(MoveKind::free_swap, Action::Kind::free_swap);
  add_booster(MoveKind::shuffle, Action::Kind::shuffle);
  return buttons;
}

}  // namespace tercet::play
