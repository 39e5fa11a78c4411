#include "play/board_input.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tercet::play {
namespace {

/// In cells: far enough that a shaky click is no drag.
constexpr double drag_distance = 0.35;

bool is_loose(Cell cell, const Game& game) {
  if (game.locks(cell) > 0) return false;
  const Piece piece = game.piece(cell);
  return piece.kind == PieceKind::gem ||
         (piece.kind == PieceKind::blocker && game.level().design().pieces[piece.blocker].loose);
}

bool are_neighbors(Cell a, Cell b) {
  return std::abs(a.column - b.column) + std::abs(a.row - b.row) == 1;
}

Direction direction_of(Point offset) {
  if (std::abs(offset.x) > std::abs(offset.y)) {
    return offset.x > 0 ? Direction::right : Direction::left;
  }
  return offset.y > 0 ? Direction::down : Direction::up;
}

}  // namespace

std::optional<Move> BoardInput::press(Point pixel, const BoardLayout& board, const Game& game) {
  cursor_shown_ = false;
  const std::optional<Cell> cell = board.cell_at(pixel);
  if (cell && tool_ == MoveKind::hammer) {
    cursor_ = cell;
    return strike(game);
  }
  if (!cell || !is_loose(*cell, game)) {
    deselect();
    return std::nullopt;
  }
  cursor_ = cell;
  if (selection_ && are_neighbors(*selection_, *cell)) return swap_with(*cell, game);

  release_deselects_ = selection_ == cell;
  press_is_spent_ = false;
  selection_ = cell;
  drag_start_ = pixel;
  return std::nullopt;
}

std::optional<Move> BoardInput::drag(Point pixel, const BoardLayout& board, const Game& game) {
  if (const auto cell = board.cell_at(pixel); cell && tool_ == MoveKind::hammer) cursor_ = cell;
  if (!drag_start_) return std::nullopt;
  const Point offset = pixel - *drag_start_;
  if (std::hypot(offset.x, offset.y) < drag_distance * board.cell_size) return std::nullopt;
  return swap_with(neighbor(*selection_, direction_of(offset)), game);
}

std::optional<Move> BoardInput::release(const Game& game) {
  const std::optional<Move> move = drag_start_ && !press_is_spent_ ? tap(game) : std::nullopt;
  if (move || (drag_start_ && release_deselects_)) deselect();
  drag_start_.reset();
  return move;
}

std::optional<Move> BoardInput::tap(const Game& game) const {
  if (!selection_ || tool_ != MoveKind::swap) return std::nullopt;
  const Move move = Move::tap(*selection_);
  if (std::ranges::count(game.legal_moves(), move) == 0) return std::nullopt;
  return move;
}

std::optional<Move> BoardInput::type(Key key, const Game& game) {
  switch (key) {
    case Key::down: return steer(Direction::down, game);
    case Key::up: return steer(Direction::up, game);
    case Key::left: return steer(Direction::left, game);
    case Key::right: return steer(Direction::right, game);
    case Key::confirm: return toggle(game);
    default: arm(MoveKind::swap); return std::nullopt;
  }
}

std::optional<Move> BoardInput::steer(Direction direction, const Game& game) {
  const bool was_shown = cursor_shown_;
  show_cursor(game);
  if (selection_) return swap_with(neighbor(*selection_, direction), game);

  // The cursor may rest on a gap, or some boards would have cells that it could not reach.
  const Cell next = neighbor(*cursor_, direction);
  if (was_shown && game.level().design().contains(next)) cursor_ = next;
  return std::nullopt;
}

std::optional<Move> BoardInput::toggle(const Game& game) {
  const bool aimed = cursor_.has_value();
  show_cursor(game);
  if (tool_ == MoveKind::hammer) return aimed ? strike(game) : std::nullopt;
  const bool selects = !selection_ && is_loose(*cursor_, game);
  const std::optional<Move> move = tap(game);
  deselect();
  if (selects) selection_ = cursor_;
  return move;
}

void BoardInput::arm(MoveKind tool) {
  deselect();
  tool_ = tool;
}

std::optional<Move> BoardInput::strike(const Game& game) {
  if (game.piece(*cursor_).kind == PieceKind::gap) return std::nullopt;
  tool_ = MoveKind::swap;
  return Move::hammer(*cursor_);
}

void BoardInput::deselect() {
  selection_.reset();
  drag_start_.reset();
}

std::optional<Move> BoardInput::swap_with(Cell to, const Game& game) {
  const Swap swap{*selection_, to};
  deselect();
  if (!is_loose(to, game)) return std::nullopt;
  cursor_ = to;
  return Move{.kind = std::exchange(tool_, MoveKind::swap), .cell = swap.from, .to = swap.to};
}

void BoardInput::show_cursor(const Game& game) {
  if (!cursor_) cursor_ = Cell{(game.level().width() - 1) / 2, (game.level().height() - 1) / 2};
  cursor_shown_ = true;
}

}  // namespace tercet::play
