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
#include "play/screens/wrapping.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

std::optional<Action> playback_action(Key key) {
  if (confirms(key)) return Action{Action::Kind::pause_playback};
  if (key == Key::left) return Action{Action::Kind::undo};
  if (key == Key::right) return Action{Action::Kind::step};
  return std::nullopt;
}

/// On the board's upper edge.
void draw_prompt(DrawList& list, const Layout& layout, const std::string& text) {
  const double unit = layout.unit;
  const double width = std::clamp(11.0 * columns_of(text) + 30, 290.0, 380.0);
  const Box box =
      Box::around(layout.board.box().at(0.5, 0) - Point{0, 16 * unit}, width * unit, 36 * unit);
  list.emplace_back(RoundedRect{box, box.height / 2, theme::panel});
  list.emplace_back(RoundedRect{box, box.height / 2, theme::gold, 1, 2 * unit});
  list.emplace_back(Text{text, box.center(), 19 * unit, theme::gold, box.width - 24 * unit});
}

}  // namespace

GameScreen::GameScreen(LiveGame live, Venue venue, Viewport window)
    : live_(std::move(live)),
      venue_(std::move(venue)),
      layout_(lay_out(window, live_.level().design())) {}

void GameScreen::speak(Words words, Venue venue) {
  live_.speak(std::move(words));
  venue_ = std::move(venue);
}

void GameScreen::advance(Seconds elapsed) {
  live_.advance(elapsed);
  if (!live_.takes_input()) input_ = {};
}

void GameScreen::pointer_down(Point pixel) {
  const bool skipped = layout_.board.box().contains(pixel) && live_.skip();
  if (live_.takes_input()) play(input_.press(pixel, layout_.board, live_));
  if (skipped) input_.spend_press();
}

void GameScreen::pointer_move(Point pixel) {
  if (live_.takes_input()) play(input_.drag(pixel, layout_.board, live_.game()));
}

void GameScreen::pointer_up() {
  if (const std::optional<PieceId> tapped = input_.release()) live_.request_tap(*tapped);
}

std::optional<Action> GameScreen::press(Key key, ButtonFocus& focus) {
  const bool holds_nothing = !input_.selection() && input_.tool() == MoveKind::swap;
  if (key == Key::cancel && result_takes_input()) return venue_.leave.action;
  if (key == Key::pause || (key == Key::cancel && holds_nothing))
    return Action{Action::Kind::open_pause};
  if (key == Key::undo) return Action{Action::Kind::undo};
  if (key == Key::restart) return Action{Action::Kind::restart};
  if (key == Key::new_deal) return Action{Action::Kind::new_deal};
  if (result_takes_input()) return focus.press(menu(), key);
  focus.clear();
  if (live_.playback()) return playback_action(key);
  if (confirms(key) && live_.skip()) return std::nullopt;
  return live_.takes_input() ? press_on_board(key) : std::nullopt;
}

std::optional<Action> GameScreen::press_on_board(Key key) {
  if (booster_of(key) >= 0) return if_in_stock({MoveKind::use, booster_of(key)});
  switch (key) {
    case Key::hammer: return if_in_stock(MoveKind::hammer);
    case Key::free_swap: return if_in_stock(MoveKind::free_swap);
    case Key::shuffle: return if_in_stock(MoveKind::shuffle);
    case Key::next_booster: return next_own_booster();
    default: play(input_.type(key, live_.game())); break;
  }
  return std::nullopt;
}

std::optional<Action> GameScreen::if_in_stock(Booster booster) const {
  const bool offered = std::ranges::count(boosters_of(live_.level().design()), booster) > 0;
  if (!offered || live_.stock(booster) == 0) return std::nullopt;
  return action_of(booster);
}

/// After the last, the player holds none.
std::optional<Action> GameScreen::next_own_booster() {
  const Booster held = input_.tool();
  for (int own = held.kind == MoveKind::use ? held.own + 1 : 0;
       own < std::ssize(live_.level().design().boosters); ++own) {
    if (const auto action = if_in_stock({MoveKind::use, own})) return action;
  }
  if (held.kind == MoveKind::use) input_.arm(MoveKind::swap);
  return std::nullopt;
}

void GameScreen::play(std::optional<Move> move) {
  if (move) live_.request(*move);
}

void GameScreen::perform(Action action) {
  const Booster held = input_.tool();
  const auto take_up = [&](Booster tool) {
    if (tool != held) input_.arm(tool);
    booster_page_ = page_of(tool, layout_, live_.level().design());
  };
  input_.arm(MoveKind::swap);
  switch (action.kind) {
    case Action::Kind::undo: live_.undo(); break;
    case Action::Kind::hammer: take_up(MoveKind::hammer); break;
    case Action::Kind::free_swap: take_up(MoveKind::free_swap); break;
    case Action::Kind::own_booster: take_up({MoveKind::use, action.booster}); break;
    case Action::Kind::more_boosters: ++booster_page_; break;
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
  std::ranges::copy_if(side_buttons(), std::back_inserter(all), &Button::enabled);
  return all;
}

std::vector<Button> GameScreen::menu() const {
  return live_.finished() ? result_buttons(layout_, live_, venue_) : std::vector<Button>{};
}

std::vector<Button> GameScreen::side_buttons() const {
  return hud_buttons(layout_, live_, {input_.tool(), booster_page_, venue_.track.has_value()});
}

std::string GameScreen::prompt() const {
  const LevelDesign& design = live_.level().design();
  const Words& words = live_.words();
  if (input_.tool() != MoveKind::swap) return how_to_use(words, input_.tool(), design);
  if (live_.can_skip()) return words("prompt.skip");
  if (const auto hint = live_.hint();
      live_.shows_first_move() && hint && hint->kind == MoveKind::swap)
    return words("prompt.first_swap", design.rules.match);
  // Nothing else would tell a player who knows only swaps.
  const bool teaches = has_taps(design) && live_.at_rest() && live_.takes_input() &&
                       std::ranges::count(live_.moves(), MoveKind::tap, &Move::kind) == 0 &&
                       !live_.game().legal_taps().empty();
  return teaches ? how_to_tap(words, design) : "";
}

void GameScreen::draw(DrawList& list, const ButtonFocus& focus) const {
  const Scene scene = live_.scene();
  draw_hud(list, layout_, live_, scene.position, venue_.heading);
  focus.draw(list, side_buttons(), layout_.unit);
  draw_tray(list, layout_, live_.level().design());
  const std::size_t pieces = list.size();
  draw_board(list, layout_, live_, scene, input_);
  if (const std::string text = prompt(); !text.empty()) draw_prompt(list, layout_, text);
  if (!live_.finished()) return;

  const double shown = progress(live_.time_at_rest(), pacing::dialog);
  fade(list, pieces, 1 - 0.6 * shown);
  const std::size_t result = list.size();
  draw_result(list, layout_, live_, venue_, award_);
  focus.draw(list, menu(), layout_.unit);
  fade(list, result, shown);
}

std::optional<Seconds> GameScreen::next_change() const {
  if (live_.finished() && !result_takes_input()) return 0;
  return live_.next_change();
}

}  // namespace tercet::play
