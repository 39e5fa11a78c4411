// Turns drags, clicks and the keyboard cursor into moves.
#pragma once

#include <optional>

#include "play/draw/layout.hpp"
#include "play/key.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// Each function that returns a move has also cleared the selection and put the booster away.
class BoardInput {
 public:
  std::optional<Move> press(Point pixel, const BoardLayout& board, const Game& game);
  std::optional<Move> drag(Point pixel, const BoardLayout& board, const Game& game);
  /// The last press had another purpose, so it leaves nothing selected. It may still become a drag.
  void spend_press() { release_deselects_ = press_is_spent_ = true; }
  /// A press that never became a drag is a tap, where one is legal.
  std::optional<Move> release(const Game& game);

  /// Any key but an arrow or `confirm` lets go of the piece and the booster.
  std::optional<Move> type(Key key, const Game& game);
  void deselect();

  /// Takes up the hammer or the switch for the next move; `swap` puts it away.
  void arm(MoveKind tool);
  MoveKind tool() const { return tool_; }
  /// Where the hammer would strike.
  std::optional<Cell> aim() const { return tool_ == MoveKind::hammer ? cursor_ : std::nullopt; }

  std::optional<Cell> selection() const { return selection_; }
  /// None until a key is used, and again once the pointer is.
  std::optional<Cell> cursor() const { return cursor_shown_ ? cursor_ : std::nullopt; }

 private:
  /// Moves the cursor, or the piece that is selected.
  std::optional<Move> steer(Direction direction, const Game& game);
  /// Selects the piece under the cursor, taps it or lets it go if it is selected, or hammers it.
  std::optional<Move> toggle(const Game& game);
  std::optional<Move> swap_with(Cell to, const Game& game);
  /// Of the selected piece, if that is legal.
  std::optional<Move> tap(const Game& game) const;
  std::optional<Move> strike(const Game& game);
  void show_cursor(const Game& game);

  MoveKind tool_ = MoveKind::swap;
  std::optional<Cell> selection_;
  std::optional<Point> drag_start_;
  bool release_deselects_ = false;
  bool press_is_spent_ = false;
  std::optional<Cell> cursor_;
  bool cursor_shown_ = false;
};

}  // namespace tercet::play
