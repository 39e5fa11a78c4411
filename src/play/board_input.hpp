// Turns drags, clicks and the keyboard cursor into moves.
#pragma once

#include <optional>

#include "play/draw/layout.hpp"
#include "play/key.hpp"
#include "play/live_game.hpp"
#include "play/stock.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// Each function that returns a move has also cleared the selection and put the booster away.
class BoardInput {
 public:
  std::optional<Move> press(Point pixel, const BoardLayout& board, const LiveGame& live);
  std::optional<Move> drag(Point pixel, const BoardLayout& board, const Game& game);
  /// The last press had another purpose, so it leaves nothing selected. It may still become a drag.
  void spend_press();
  /// The piece to tap, if the press was on one that invites it and never became a drag.
  std::optional<PieceId> release();

  /// Any key but an arrow, `confirm` or `enter` lets go of the piece and the booster.
  std::optional<Move> type(Key key, const Game& game);
  void deselect();

  /// Takes up a booster for the next move; `swap` puts it away.
  void arm(Booster tool);
  Booster tool() const { return tool_; }
  /// Where that booster would strike.
  std::optional<Cell> aim() const { return tool_.is_aimed() ? cursor_ : std::nullopt; }

  std::optional<Cell> selection() const { return selection_; }
  /// None until a key is used, and again once the pointer is.
  std::optional<Cell> cursor() const { return cursor_shown_ ? cursor_ : std::nullopt; }

 private:
  /// Moves the cursor, or the piece that is selected.
  std::optional<Move> steer(Direction direction, const Game& game);
  /// Uses the booster on the piece under the cursor, taps it, selects it or lets it go.
  std::optional<Move> choose(Key key, const Game& game);
  bool can_swap_to(Cell cell, const Game& game) const;
  std::optional<Move> swap_with(Cell to, const Game& game);
  std::optional<Move> strike(const Game& game);
  void show_cursor(const Game& game);

  Booster tool_ = MoveKind::swap;
  std::optional<Cell> selection_;
  std::optional<Point> drag_start_;
  std::optional<PieceId> touched_;  ///< A release would tap it.
  bool release_deselects_ = false;
  std::optional<Cell> cursor_;
  bool cursor_shown_ = false;
};

}  // namespace tercet::play
