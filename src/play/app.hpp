// The whole window, as a host sees it: time, size and input go in, and draw lists come out.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "play/board_input.hpp"
#include "play/button.hpp"
#include "play/draw_list.hpp"
#include "play/layout.hpp"
#include "play/live_game.hpp"
#include "play/save.hpp"

namespace tercet::play {

enum class Key : std::uint8_t {
  down,
  up,
  left,
  right,
  confirm,
  cancel,
  undo,
  restart,
  new_deal,
  modes,
  hammer,
  free_swap,
  shuffle,
  pause
};

/// What a window opens with.
struct Opening {
  std::vector<Level> levels;  ///< It opens the first; the list of modes offers them all.
  std::uint64_t seed = 0;
  std::optional<Playback> playback{};  ///< A recorded game of that level and seed, to watch.
  std::vector<Level> campaign{};  ///< In order. With any, the title opens in place of `levels[0]`.
  Save save{};
  int day = 0;           ///< Days since 1970-01-01, in local time.
  std::string notice{};  ///< Shown once, as by `App::show_notice`.
};

/// Sizes and points are in device pixels.
class App {
 public:
  App(Opening opening, Size window);

  void advance(Seconds elapsed);
  void resize(Size window);
  void pointer_down(Point pixel);
  void pointer_move(Point pixel);
  void pointer_up(Point pixel);
  void press(Key key);

  DrawList draw() const;
  /// How long the host may sleep if no input comes: 0 while anything moves, none for ever.
  std::optional<Seconds> next_change() const;

  const LiveGame& live() const { return live_; }
  const Layout& layout() const { return layout_; }
  const BoardInput& input() const { return input_; }
  /// All that can be pressed now.
  std::vector<Button> buttons() const;

 private:
  std::vector<Button> dialog_buttons() const;
  std::optional<Action> action_at(Point pixel) const;
  bool board_takes_input() const { return !modes_open_ && live_.takes_input(); }
  bool result_takes_input() const;
  void draw_buttons(DrawList& list, const std::vector<Button>& buttons) const;
  void press_in_dialog(Key key);
  void press_on_board(Key key);
  void perform(Action action);
  void press_in_playback(Key key);
  void restart();
  void start(int level, std::uint64_t seed, std::optional<Playback> playback = {});
  void play(std::optional<Move> move);
  void use_booster(Action::Kind kind);

  std::vector<Level> levels_;
  int level_ = 0;
  LiveGame live_;
  Layout layout_;
  BoardInput input_;
  bool modes_open_ = false;
  std::optional<Action> focused_;
  std::optional<Action> pressed_;
};

}  // namespace tercet::play
