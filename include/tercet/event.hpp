// What a move did, in order, as plain data for a view to animate. See docs/events.md.
// Later versions add kinds: skip those that you do not know.
#pragma once

#include <cstdint>
#include <vector>

#include "tercet/piece.hpp"

namespace tercet {

/// Names one piece from its arrival to its removal. Counted from 1, and never used again.
using PieceId = std::uint32_t;

enum class Status : std::uint8_t { playing, won, lost, over, stuck };

/// Why a game ended; `none` while it goes on.
enum class EndReason : std::uint8_t { none, goals, moves, time, fuse, no_moves };

/// Each comment names the fields that the kind sets, besides `step`, `cause`, `points` and
/// `goals`. Consecutive `swap`, `convey` or `shuffle` events happen at once. For something large,
/// `cell` is its top left cell, and `cells` are all of them.
enum class EventKind : std::uint8_t {
  swap,       ///< `id`, `piece` goes from `cell` to `to`. One for each piece, the dragged first.
  moves,      ///< `count` moves are left.
  match,      ///< A run, square or group: `cells`, `shape`, `group`, and the color as `piece`.
  combine,    ///< `id`, `piece` on `cell` is one of a combination centered on `to`. There are two.
  transform,  ///< `id` on `cell` becomes the special `piece`; `wave`.
  fire,       ///< The special `id`, `piece` on `cell` goes off; `wave`. Its blast follows.
  blast,      ///< `shape` from `cell`, centered on or flying to `to`, covers `cells`; `wave`.
              ///< `piece` is its source, or for the shape `color` a gem of that color.
  unlock,     ///< The lock over `id`, `piece` on `cell` has `count` layers left; `wave`.
  damage,     ///< The blocker `id` on `cell` loses a layer and is now `piece`; `wave`.
  clear,      ///< `id`, `piece` on `cell` is hit and goes; `wave`.
  jelly,      ///< The jelly on `cell` has `count` layers left; `wave`.
  create,     ///< `id`, `piece` appears on `cell`. A special has its group as `cells`, `group`.
  fall,       ///< `id`, `piece` goes from `cell` to `to` along `path`.
  spawn,      ///< `id`, `piece` enters at `cell` and goes to `to` along `path`.
  exit,       ///< `id`, `piece` leaves by the exit on `cell`, starting at tick `count`.
  convey,     ///< `id`, `piece` goes from `cell` to `to`.
  remove,     ///< `id`, `piece` on `cell` goes without a hit, to make room for another.
  spread,     ///< The blocker on `cell` grows `id`, `piece` on `to`.
  burn,       ///< The fuse of `id` on `cell` burns, and it is now `piece`, with `count` left.
  no_moves,   ///< No swap is legal. A shuffle or the end follows.
  shuffle,    ///< `id` goes from `cell` to `to`, and is now `piece`.
  finale,     ///< The goals are met. What follows is the finale.
  bonus,      ///< `count` spare moves are worth `points`.
  end,        ///< The game ends with `status`, for `reason`.
  tap,        ///< The player taps `id`, `piece` on `cell`.
  count,      ///< An effect from `cell` adds `count` to `counter`.
  lock,       ///< An effect puts `count` layers of lock over `id`, `piece` on `cell`.
  wear,       ///< The cover or floor on `cell` loses a layer and has `count` left; `tier`, `wave`.
              ///< `piece` is what it is now, or what it was if it has gone.
  lay,        ///< The cover or floor `piece` appears on `cell`; `tier`.
  lift,       ///< The cover or floor `piece` on `cell` goes without a hit; `tier`.
  strike,     ///< A strike that `piece` made on `cell` in the step before goes off.
};

enum class Cause : std::uint8_t {
  turn,  ///< The ordinary course of a turn.
  swap,
  match,
  blast,
  combination,
  booster,
  finale,
  tap,
  effect,  ///< A change: `place`, `become`, `move` or `count`.
  drain,   ///< The step took what a piece is drained by.
  strike,  ///< A trigger's strike, which was held from the step before.
};

/// The form of a match or a blast.
enum class Shape : std::uint8_t {
  none,
  row,
  column,
  square,      ///< A 2x2 match.
  cross,       ///< One row and one column.
  wide_cross,  ///< Three of each.
  area,        ///< 3x3.
  wide_area,   ///< 5x5.
  color,       ///< Every gem of one color.
  board,       ///< Every cell.
  flight,      ///< A flyer's target.
  cell,        ///< One cell, as of the hammer.
  group,       ///< A match that was tapped.
  rows,        ///< Three or more.
  columns,     ///< Three or more.
  box,         ///< 7x7 or more.
  pattern,     ///< Any other area.
};

/// How a piece gets to a waypoint.
enum class Hop : std::uint8_t {
  wait,      ///< It is there already, and stays until this tick.
  straight,  ///< Along the flow, one tick for each cell or gap.
  slide,
  portal,  ///< Out of the last cell and into this one, each along its flow, in one tick.
  enter,   ///< Out of a spawner, along the flow, during the tick before.
};

/// Ticks count from 0 in each fall. Pieces that keep to their ticks never share a cell.
struct Waypoint {
  Cell cell{};
  int tick = 0;
  Hop hop = Hop::wait;

  friend bool operator==(const Waypoint&, const Waypoint&) = default;
};

struct GoalChange {
  int goal = 0;  ///< Its place in `LevelDesign::goals`.
  std::int64_t remaining = 0;

  friend bool operator==(const GoalChange&, const GoalChange&) = default;
};

struct Event {
  EventKind kind = EventKind::swap;
  int step = 0;  ///< The step that it belongs to or follows; 0 before the first.
  Cause cause = Cause::turn;
  PieceId id = 0;
  Piece piece{};
  Cell cell{};
  Cell to{};
  Shape shape = Shape::none;
  int group = 0;  ///< Numbers the groups of a step from 0.
  int wave = 0;   ///< Orders a step's chain: matches are 0, and a blast follows what set it off.
  int count = 0;
  Status status = Status::playing;
  EndReason reason = EndReason::none;
  std::int64_t points = 0;
  std::vector<GoalChange> goals{};
  std::vector<Cell> cells{};  ///< In reading order.
  std::vector<Waypoint> path{};
  int counter = 0;  ///< Its place in `LevelDesign::counters`.
  Tier tier = Tier::piece;

  friend bool operator==(const Event&, const Event&) = default;
};

}  // namespace tercet
