#include "play/board_input.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "play/things.hpp"
#include "rules/pieces/traits.hpp"

namespace tercet::play {
namespace {

/// In cells: far enough that a shaky click is no drag.
constexpr double drag_distance = 0.35;
/// Where no swap can be meant, a hasty finger may slip this far and still tap.
constexpr double slip_distance = 0.9;

bool is_loose(Cell cell, const Game& game) {
  if (is_held(cell, game)) return false;
  const Piece piece = game.piece(cell);
  return piece.kind == PieceKind::gem ||
         (piece.kind == PieceKind::blocker && game.level().design().pieces[piece.blocker].loose);
}

/// They share a side, and no fence is on it.
bool are_joined(Cell a, Cell b, const Game& game) {
  return std::abs(a.column - b.column) + std::abs(a.row - b.row) == 1 &&
         !engine::is_fenced(a, b, game.level().design());
}

Direction direction_of(Point offset) {
  if (std::abs(offset.x) > std::abs(offset.y)) {
    return offset.x > 0 ? Direction::right : Direction::left;
  }
  return offset.y > 0 ? Direction::down : Direction::up;
}

/// By what the player sees, which is behind the game while the board moves.
std::optional<PieceId> piece_to_tap(Point at, const LiveGame& live) {
  if (!has_taps(live.level().design())) return std::nullopt;
  std::optional<Pose> front;
  for (const Pose& pose : live.scene().poses) {
    const Point offset = pose.at - at;
    if (pose.scale.x > 0.5 && std::max(std::abs(offset.x), std::abs(offset.y)) <= 0.5) front = pose;
  }
  if (!front || front->hidden || !invites_tap(front->piece, live.level())) return std::nullopt;
  return front->id;
}

}  // namespace

std::optional<Move> BoardInput::press(Point pixel, const BoardLayout& board, const LiveGame& live) {
  const Game& game = live.game();
  cursor_shown_ = false;
  const std::optional<Cell> cell = board.cell_at(pixel);
  if (cell && tool_.is_aimed()) {
    cursor_ = cell;
    return strike(game);
  }
  if (cell && selection_ && are_joined(*selection_, *cell, game) && can_swap_to(*cell, game))
    return swap_with(*cell, game);

  release_deselects_ = selection_ == cell;
  deselect();
  if (!cell) return std::nullopt;
  drag_start_ = pixel;
  if (tool_ == MoveKind::swap) touched_ = piece_to_tap(board.to_cells(pixel), live);
  if (is_loose(*cell, game)) {
    cursor_ = cell;
    if (!game.level().design().rules.groups) selection_ = cell;
  }
  return std::nullopt;
}

std::optional<Move> BoardInput::drag(Point pixel, const BoardLayout& board, const Game& game) {
  if (const auto cell = board.cell_at(pixel); cell && tool_.is_aimed()) cursor_ = cell;
  if (!drag_start_) return std::nullopt;
  const Point offset = pixel - *drag_start_;
  if (length_of(offset) < (selection_ ? drag_distance : slip_distance) * board.cell_size)
    return std::nullopt;
  if (selection_) return swap_with(neighbor(*selection_, direction_of(offset)), game);
  deselect();
  return std::nullopt;
}

void BoardInput::spend_press() {
  release_deselects_ = true;
  touched_.reset();
}

std::optional<PieceId> BoardInput::release() {
  const std::optional<PieceId> tapped = touched_;
  if (tapped || (drag_start_ && release_deselects_)) deselect();
  drag_start_.reset();
  return tapped;
}

std::optional<Move> BoardInput::type(Key key, const Game& game) {
  switch (key) {
    case Key::down: return steer(Direction::down, game);
    case Key::up: return steer(Direction::up, game);
    case Key::left: return steer(Direction::left, game);
    case Key::right: return steer(Direction::right, game);
    case Key::confirm:
    case Key::enter: return choose(key, game);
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

std::optional<Move> BoardInput::choose(Key key, const Game& game) {
  const bool aimed = cursor_.has_value();
  // A move is never spent on a cell that the player cannot see to be chosen.
  const bool in_sight = cursor_shown_ || selection_;
  show_cursor(game);
  if (tool_.is_aimed()) return aimed ? strike(game) : std::nullopt;

  const bool groups = game.level().design().rules.groups;
  const bool selects = !groups && !selection_ && is_loose(*cursor_, game);
  deselect();
  if (in_sight && tool_ == MoveKind::swap && (groups || key == Key::enter) &&
      invites_tap(game.piece(*cursor_), game.level()) && !is_hidden(*cursor_, game))
    return Move::tap(*cursor_);
  if (selects) selection_ = cursor_;
  return std::nullopt;
}

void BoardInput::arm(Booster tool) {
  deselect();
  tool_ = tool;
}

std::optional<Move> BoardInput::strike(const Game& game) {
  if (game.piece(*cursor_).kind == PieceKind::gap) return std::nullopt;
  return std::exchange(tool_, MoveKind::swap).aimed_at(*cursor_);
}

void BoardInput::deselect() {
  selection_.reset();
  drag_start_.reset();
  touched_.reset();
}

bool BoardInput::can_swap_to(Cell cell, const Game& game) const {
  return is_loose(cell, game) ||
         (game.level().design().rules.swap_empty && tool_ == MoveKind::swap &&
          game.piece(cell).kind == PieceKind::empty && !is_held(cell, game));
}

std::optional<Move> BoardInput::swap_with(Cell to, const Game& game) {
  const Swap swap{*selection_, to};
  deselect();
  if (!can_swap_to(to, game)) return std::nullopt;
  cursor_ = to;
  return Move{.kind = std::exchange(tool_, MoveKind::swap).kind, .cell = swap.from, .to = swap.to};
}

void BoardInput::show_cursor(const Game& game) {
  if (!cursor_) cursor_ = Cell{(game.level().width() - 1) / 2, (game.level().height() - 1) / 2};
  cursor_shown_ = true;
}

}  // namespace tercet::play
