#include "play/screens/game_screen.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "play/draw/board.hpp"
#include "play/draw/hud.hpp"
#include "play/draw/theme.hpp"
#include "play/draw/tray.hpp"
#include "play/motion/pacing.hpp"
#include "play/screens/hud_buttons.hpp"
#include "play/screens/result.hpp"

namespace tercet::play {
namespace {

std::optional<Action> playback_action(Key key) {
  if (key == Key::confirm) return Action{Action::Kind::pause_playback};
  if (key == Key::left) return Action{Action::Kind::undo};
  if (key == Key::right) return Action{Action::Kind::step};
  return std::nullopt;
}

/// On the board's upper edge.
void draw_prompt(DrawList& list, const Layout& layout, const char* text) {
  const double unit = layout.unit;
  const Box box =
      Box::around(layout.board.box().at(0.5, 0) - Point{0, 16 * unit}, 290 * unit, 36 * unit);
  list.emplace_back(RoundedRect{box, box.height / 2, theme::panel});
  list.emplace_back(RoundedRect{box, box.height / 2, theme::gold, 1, 2 * unit});
  list.emplace_back(Text{text, box.center(), 19 * unit, theme::gold});
}

}  // namespace

GameScreen::GameScreen(LiveGame live, Venue venue, Size window)
    : live_(std::move(live)),
      venue_(std::move(venue)),
      layout_(lay_out(window, live_.level().design())) {}

void GameScreen::advance(Seconds elapsed) {
  live_.advance(elapsed);
  if (!live_.takes_input()) input_ = {};
}

void GameScreen::pointer_down(Point pixel) {
  const bool skipped = layout_.board.box().contains(pixel) && live_.skip();
  if (live_.takes_input()) play(input_.press(pixel, layout_.board, live_.game()));
  if (skipped) input_.spend_press();
}

void GameScreen::pointer_move(Point pixel) {
  if (live_.takes_input()) play(input_.drag(pixel, layout_.board, live_.game()));
}

std::optional<Action> GameScreen::press(Key key, ButtonFocus& focus) {
  const bool holds_nothing = !input_.selection() && input_.tool() == MoveKind::swap;
  if (key == Key::pause || (key == Key::cancel && holds_nothing))
    return result_takes_input() ? venue_.leave.action : Action{Action::Kind::open_pause};
  if (key == Key::undo) return Action{Action::Kind::undo};
  if (key == Key::restart) return Action{Action::Kind::restart};
  if (key == Key::new_deal) return Action{Action::Kind::new_deal};
  if (result_takes_input()) return focus.press(result_buttons(layout_, live_, venue_), key);
  if (live_.playback()) return playback_action(key);
  if (key == Key::confirm && live_.skip()) return std::nullopt;
  return live_.takes_input() ? press_on_board(key) : std::nullopt;
}

std::optional<Action> GameScreen::press_on_board(Key key) {
  const auto if_in_stock = [&](Action::Kind kind) -> std::optional<Action> {
    if (std::ranges::count(buttons(), Action{kind}, &Button::action) == 0) return std::nullopt;
    return Action{kind};
  };
  switch (key) {
    case Key::hammer: return if_in_stock(Action::Kind::hammer);
    case Key::free_swap: return if_in_stock(Action::Kind::free_swap);
    case Key::shuffle: return if_in_stock(Action::Kind::shuffle);
    default: play(input_.type(key, live_.game())); break;
  }
  return std::nullopt;
}

void GameScreen::play(std::optional<Move> move) {
  if (move) live_.request(*move);
}

void GameScreen::perform(Action::Kind kind) {
  const MoveKind held = input_.tool();
  const auto take_up = [&](MoveKind tool) { input_.arm(tool == held ? MoveKind::swap : tool); };
  input_.arm(MoveKind::swap);
  switch (kind) {
    case Action::Kind::undo: live_.undo(); break;
    case Action::Kind::hammer: take_up(MoveKind::hammer); break;
    case Action::Kind::free_swap: take_up(MoveKind::free_swap); break;
    case Action::Kind::shuffle: play(Move::shuffle()); break;
    case Action::Kind::add_moves: play(Move::add_moves(extra_moves)); break;
    case Action::Kind::pause_playback: live_.toggle_pause(); break;
    case Action::Kind::step: live_.step(); break;
    default: break;
  }
}

// Not at once, or a click meant for the board as time runs out would dismiss the result unseen.
bool GameScreen::result_takes_input() const {
  return live_.finished() && live_.time_at_rest() >= pacing::result;
}

std::vector<Button> GameScreen::buttons() const {
  std::vector<Button> all;
  if (result_takes_input()) all = result_buttons(layout_, live_, venue_);
  std::ranges::copy_if(hud_buttons(layout_, live_, input_.tool(), venue_.track.has_value()),
                       std::back_inserter(all), &Button::enabled);
  return all;
}

void GameScreen::draw(DrawList& list, const ButtonFocus& focus) const {
  const Scene scene = live_.scene();
  draw_hud(list, layout_, live_, scene.position, venue_.heading);
  focus.draw(list, hud_buttons(layout_, live_, input_.tool(), venue_.track.has_value()),
             layout_.unit);
  draw_tray(list, layout_, live_.level().design());
  const std::size_t pieces = list.size();
  draw_board(list, layout_, live_, scene, input_);
  if (input_.tool() == MoveKind::hammer) {
    draw_prompt(list, layout_, "Pick a cell to smash");
  } else if (input_.tool() == MoveKind::free_swap) {
    draw_prompt(list, layout_, "Swap any two neighbors");
  } else if (live_.can_skip()) {
    draw_prompt(list, layout_, "Tap the board to skip");
  }
  if (!live_.finished()) return;

  const double shown = progress(live_.time_at_rest(), pacing::dialog);
  fade(list, pieces, 1 - 0.6 * shown);
  const std::size_t result = list.size();
  draw_result(list, layout_, live_, venue_, award_);
  focus.draw_menu(list, result_buttons(layout_, live_, venue_), layout_.unit);
  fade(list, result, shown);
}

std::optional<Seconds> GameScreen::next_change() const {
  if (live_.finished() && !result_takes_input()) return 0;
  return live_.next_change();
}

}  // namespace tercet::play
