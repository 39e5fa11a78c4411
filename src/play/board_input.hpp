// Turns drags, clicks and the keyboard cursor into swaps.
#pragma once

#include <optional>

#include "play/layout.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// Each function that returns a swap has also cleared the selection.
class BoardInput {
 public:
  std::optional<Swap> press(Point pixel, const BoardLayout& board, const Game& game);
  std::optional<Swap> drag(Point pixel, const BoardLayout& board, const Game& game);
  void release();

  /// Moves the cursor, or the piece that is selected.
  std::optional<Swap> steer(Direction direction, const Game& game);
  /// Selects the piece under the cursor, or lets it go.
  void toggle(const Game& game);
  void deselect();

  std::optional<Cell> selection() const { return selection_; }
  /// None until a key is used, and again once the pointer is.
  std::optional<Cell> cursor() const { return cursor_shown_ ? cursor_ : std::nullopt; }

 private:
  std::optional<Swap> swap_with(Cell to, const Game& game);
  void show_cursor(const Game& game);

  std::optional<Cell> selection_;
  std::optional<Point> drag_start_;
  bool release_deselects_ = false;
  std::optional<Cell> cursor_;
  bool cursor_shown_ = false;
};

}  // namespace tercet::play
