#include "play/app.hpp"

#include <algorithm>
#include <utility>

#include "play/dialogs.hpp"
#include "play/draw_board.hpp"
#include "play/draw_hud.hpp"
#include "play/draw_tray.hpp"
#include "play/hud_buttons.hpp"
#include "play/pacing.hpp"
#include "play/theme.hpp"

namespace tercet::play {

App::App(Opening opening, Size window)
    : levels_(std::move(opening.levels)),
      live_(levels_.front(), opening.seed, std::move(opening.playback)),
      layout_(lay_out(window, live_.level().design())) {}

void App::advance(Seconds elapsed) {
  if (modes_open_) return;
  live_.advance(elapsed);
  if (!live_.takes_input()) input_ = {};
}

void App::resize(Size window) { layout_ = lay_out(window, live_.level().design()); }

void App::pointer_down(Point pixel) {
  pressed_ = focused_ = action_at(pixel);
  if (board_takes_input()) play(input_.press(pixel, layout_.board, live_.game()));
}

void App::pointer_move(Point pixel) {
  focused_ = action_at(pixel);
  if (board_takes_input()) play(input_.drag(pixel, layout_.board, live_.game()));
}

void App::pointer_up(Point pixel) {
  pointer_move(pixel);
  input_.release();
  if (const auto action = std::exchange(pressed_, {}); action && action == focused_)
    perform(*action);
}

void App::press(Key key) {
  if (modes_open_) {
    if (key == Key::modes || key == Key::cancel) {
      perform({Action::Kind::close_modes});
    } else {
      press_in_dialog(key);
    }
  } else if (key == Key::modes ||
             (key == Key::cancel && !input_.selection() && input_.tool() == MoveKind::swap)) {
    perform({Action::Kind::open_modes});
  } else if (key == Key::undo) {
    perform({Action::Kind::undo});
  } else if (key == Key::restart) {
    perform({Action::Kind::restart});
  } else if (key == Key::new_deal) {
    perform({Action::Kind::new_deal});
  } else if (result_takes_input()) {
    press_in_dialog(key);
  } else if (live_.playback()) {
    press_in_playback(key);
  } else if (board_takes_input()) {
    press_on_board(key);
  }
}

void App::press_in_playback(Key key) {
  if (key == Key::confirm) perform({Action::Kind::pause});
  if (key == Key::left) perform({Action::Kind::undo});
  if (key == Key::right) perform({Action::Kind::step});
}

void App::press_in_dialog(Key key) {
  const std::vector<Button> choices = dialog_buttons();
  const auto found = std::ranges::find_if(
      choices, [&](const Button& button) { return button.action == focused_; });
  const std::size_t count = choices.size();
  const std::size_t place = (found - choices.begin()) % count;
  if (key == Key::confirm) perform(choices[place].action);
  if (key == Key::down || key == Key::right) focused_ = choices[(place + 1) % count].action;
  if (key == Key::up || key == Key::left) focused_ = choices[(place + count - 1) % count].action;
}

void App::press_on_board(Key key) {
  const Game& game = live_.game();
  switch (key) {
    case Key::down: play(input_.steer(Direction::down, game)); break;
    case Key::up: play(input_.steer(Direction::up, game)); break;
    case Key::left: play(input_.steer(Direction::left, game)); break;
    case Key::right: play(input_.steer(Direction::right, game)); break;
    case Key::confirm: play(input_.toggle(game)); break;
    case Key::hammer: use_booster(Action::Kind::hammer); break;
    case Key::free_swap: use_booster(Action::Kind::free_swap); break;
    case Key::shuffle: use_booster(Action::Kind::shuffle); break;
    default: input_.arm(MoveKind::swap); break;
  }
}

void App::play(std::optional<Move> move) {
  if (move) live_.request(*move);
}

void App::use_booster(Action::Kind kind) {
  if (std::ranges::count(buttons(), Action{kind}, &Button::action) > 0) perform({kind});
}

void App::perform(Action action) {
  const MoveKind held = input_.tool();
  const auto take_up = [&](MoveKind tool) { input_.arm(tool == held ? MoveKind::swap : tool); };
  input_.arm(MoveKind::swap);
  modes_open_ = action.kind == Action::Kind::open_modes;
  switch (action.kind) {
    case Action::Kind::undo: live_.undo(); break;
    case Action::Kind::restart: restart(); break;
    case Action::Kind::new_deal: start(level_, live_.seed() + 1); break;
    case Action::Kind::start_level: start(action.level, live_.seed() + 1); break;
    case Action::Kind::open_modes: focused_ = Action{Action::Kind::start_level, level_}; break;
    case Action::Kind::close_modes: break;
    case Action::Kind::hammer: take_up(MoveKind::hammer); break;
    case Action::Kind::free_swap: take_up(MoveKind::free_swap); break;
    case Action::Kind::shuffle: play(Move::shuffle()); break;
    case Action::Kind::add_moves: play(Move::add_moves(extra_moves)); break;
    case Action::Kind::pause: live_.toggle_pause(); break;
    case Action::Kind::step: live_.step(); break;
    case Action::Kind::take_over: start(level_, live_.seed()); break;
  }
}

void App::restart() {
  const auto& watched = live_.playback();
  start(level_, live_.seed(), watched ? std::optional(Playback{watched->moves}) : std::nullopt);
}

void App::start(int level, std::uint64_t seed, std::optional<Playback> playback) {
  level_ = level;
  live_ = LiveGame(levels_[level], seed, std::move(playback));
  input_ = {};
  focused_.reset();
  resize(layout_.window);
}

std::vector<Button> App::dialog_buttons() const {
  if (modes_open_) return mode_buttons(layout_, levels_);
  return live_.finished() ? result_buttons(layout_, live_) : std::vector<Button>{};
}

// Not at once, or a click meant for the board as time runs out would dismiss the result unseen.
bool App::result_takes_input() const {
  return live_.finished() && live_.time_at_rest() >= pacing::result;
}

std::vector<Button> App::buttons() const {
  if (modes_open_) return dialog_buttons();
  std::vector<Button> all = result_takes_input() ? dialog_buttons() : std::vector<Button>{};
  std::ranges::copy_if(hud_buttons(layout_, live_, input_.tool()), std::back_inserter(all),
                       &Button::enabled);
  return all;
}

std::optional<Action> App::action_at(Point pixel) const {
  for (const Button& button : buttons()) {
    if (button.box.contains(pixel)) return button.action;
  }
  return std::nullopt;
}

void App::draw_buttons(DrawList& list, const std::vector<Button>& buttons) const {
  for (const Button& button : buttons) {
    const bool focused = button.enabled && button.action == focused_;
    draw_button(list, button, layout_.unit, focused, focused && button.action == pressed_);
  }
}

DrawList App::draw() const {
  DrawList list;
  draw_scenery(list, layout_);
  // The clock stops for the list of modes, so the board must be out of sight.
  if (modes_open_) {
    draw_modes(list, layout_, levels_);
    draw_buttons(list, dialog_buttons());
    return list;
  }

  const Scene scene = live_.scene();
  draw_hud(list, layout_, live_, scene.position);
  draw_buttons(list, hud_buttons(layout_, live_, input_.tool()));
  draw_tray(list, layout_, live_.game());
  const std::size_t pieces = list.size();
  draw_board(list, layout_, live_, scene, input_);
  if (!live_.finished()) return list;

  const double shown = progress(live_.time_at_rest(), pacing::dialog);
  fade(list, pieces, 1 - 0.6 * shown);
  const std::size_t result = list.size();
  draw_result(list, layout_, live_);
  draw_buttons(list, dialog_buttons());
  fade(list, result, shown);
  return list;
}

std::optional<Seconds> App::next_change() const {
  if (modes_open_) return std::nullopt;
  if (live_.finished() && !result_takes_input()) return 0;
  return live_.next_change();
}

}  // namespace tercet::play
