// Turns the moves of one fall into a path for each piece, timed so that no two meet.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rules/events/cell_map.hpp"
#include "rules/lanes.hpp"
#include "tercet/event.hpp"

namespace tercet::engine {

class PathBook {
 public:
  struct Journey {
    PieceId id = 0;
    std::vector<Waypoint> path{};
    std::optional<Piece> exited{};  // Set if it left by an exit, where it cannot be looked up.
  };

  explicit PathBook(const Lanes& lanes) : lanes_(lanes) {}

  // Moves must come in the order that the rules make them.
  void fall(PieceId id, Cell from, Cell to);
  void enter(PieceId id, Cell spawner, Cell to);
  void slide(PieceId id, Cell from, Cell to);
  void leave(PieceId id, Cell cell, Piece piece);

  // The journeys so far. The next fall starts again at tick 0.
  std::vector<Journey> finish();

 private:
  Journey& journey_of(PieceId id, Cell start);
  Journey& begin_journey(PieceId id, Waypoint start);
  void follow_lane(Journey& journey, Cell to);
  void hop(Journey& journey, Cell to, Hop kind, int ticks);

  const Lanes& lanes_;
  std::vector<Journey> journeys_;
  CellMap<int> free_at_;               // The first tick at which another piece may be there.
  CellMap<std::size_t> last_journey_;  // The place in `journeys_` of the last piece to come there.
};

}  // namespace tercet::engine
