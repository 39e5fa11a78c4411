// The board with its cards and buttons, and the result that ends its game.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/board_input.hpp"
#include "play/screens/button_focus.hpp"
#include "play/screens/venue.hpp"

namespace tercet::play {

class GameScreen {
 public:
  GameScreen(LiveGame live, Venue venue, Viewport window);

  void advance(Seconds elapsed);
  void resize(Viewport window) { layout_ = lay_out(window, live_.level().design()); }
  void pointer_down(Point pixel);
  void pointer_move(Point pixel);
  void pointer_up();
  /// Gives the action that a key stands for, unless the board has used it.
  std::optional<Action> press(Key key, ButtonFocus& focus);
  /// Those that stay within this game. Any action puts a held booster away.
  void perform(Action action);
  void show(Award award) { award_ = std::move(award); }
  void speak(Words words, Venue venue);

  void draw(DrawList& list, const ButtonFocus& focus) const;
  std::optional<Seconds> next_change() const;
  /// All that can be pressed now.
  std::vector<Button> buttons() const;
  /// Those that the arrows go round: the result's, once the game has ended.
  std::vector<Button> menu() const;

  LiveGame& live() { return live_; }
  const LiveGame& live() const { return live_; }
  const Layout& layout() const { return layout_; }
  const BoardInput& input() const { return input_; }
  const Venue& venue() const { return venue_; }
  const Award& award() const { return award_; }

 private:
  bool result_takes_input() const;
  std::optional<Action> press_on_board(Key key);
  std::optional<Action> if_in_stock(Booster booster) const;
  std::optional<Action> next_own_booster();
  std::vector<Button> side_buttons() const;
  std::string prompt() const;
  void play(std::optional<Move> move);

  LiveGame live_;
  Venue venue_;
  Layout layout_;
  BoardInput input_;
  Award award_;
  int booster_page_ = 0;
};

}  // namespace tercet::play
