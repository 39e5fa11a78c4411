// One instant of a timeline. Places are in cells from the board's top left corner.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "play/geometry.hpp"
#include "play/motion/position.hpp"
#include "play/motion/timeline.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

struct Pose {
  PieceId id = 0;
  Piece piece{};
  Point at{};  ///< The center of its top left cell.
  Point scale{1, 1};
  std::optional<Cell> clip{};  ///< Set while it passes the edge of a portal or the like.
  bool hidden = false;         ///< A cover hides all of it.
};

/// A `no_moves`, `finale` or `bonus` event, to be put into words.
struct Announcement {
  Event event{};
  double opacity = 0;
};

/// The cell of a move that would do nothing.
struct RefusedCell {
  Cell cell{};
  double opacity = 0;
};

struct Scene {
  std::vector<Pose> poses{};     ///< Back to front. A piece in a portal has two.
  std::vector<Pose> remnants{};  ///< Of pieces that are about to become others.
  std::vector<Pose> floors{};
  std::vector<Pose> covers{};
  std::map<Cell, double> outlines{};  ///< With their opacity.
  Position position{};                ///< The counters and covers to show.
  std::optional<Announcement> announcement{};
  std::optional<RefusedCell> refused{};
  std::vector<Blast> blasts{};  ///< All of this beat's, also those yet to start.
  Seconds elapsed = 0;          ///< Of the beat.
  double belt_shift = 0;        ///< How far conveyors have moved, from 0 to 1.
  bool reduced_motion = false;
};

/// With `reduced_motion`, pieces only slide, fall, shrink and grow.
Scene scene_at(const Timeline& timeline, const Level& level, Seconds time,
               bool reduced_motion = false);

}  // namespace tercet::play
