// A board alone, for another program's page. Its host drives it as one drives an `App`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "play/board_input.hpp"
#include "play/draw/draw_list.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

struct BoardOptions {
  Settings settings{};
  bool cards = false;      ///< Of moves, goals and score, above the board.
  bool view_only = false;  ///< It takes no input, and no clock runs.
};

/// Sizes and points are in device pixels.
class BoardView {
 public:
  /// After these moves, which must all be accepted.
  BoardView(const Level& level, std::uint64_t seed, std::span<const Move> moves, Size window);

  /// Shows another game, or this one after other moves. If that is one more move than
  /// it shows now, the move is animated. None of them is among the live game's turns.
  void go_to(const Level& level, std::uint64_t seed, std::span<const Move> moves);
  void choose(const BoardOptions& options);

  void advance(Seconds elapsed);
  void resize(Size window);
  void pointer_down(Point pixel);
  void pointer_move(Point pixel);
  void pointer_up(Point pixel);
  /// Whether the board had a use for the key.
  bool press(Key key);

  DrawList draw() const;
  std::optional<Seconds> next_change() const { return live_.next_change(); }
  std::vector<Sound> take_sounds();

  LiveGame& live() { return live_; }
  const LiveGame& live() const { return live_; }
  const Layout& layout() const { return layout_; }
  const BoardInput& input() const { return input_; }
  const BoardOptions& options() const { return options_; }

 private:
  bool takes_input() const { return !options_.view_only && live_.takes_input(); }
  bool skip() { return !options_.view_only && live_.skip(); }
  void play(std::optional<Move> move);

  LiveGame live_;
  BoardOptions options_;
  Layout layout_;
  BoardInput input_;
};

}  // namespace tercet::play
