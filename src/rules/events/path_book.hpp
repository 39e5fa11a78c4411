// Turns the moves of one fall into a path for each piece, timed so that no two meet.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "rules/lanes.hpp"
#include "tercet/event.hpp"

namespace tercet::engine {

class PathBook {
 public:
  struct Trip {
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

  // The trips so far. The next fall starts again at tick 0.
  std::vector<Trip> finish();

 private:
  Trip& trip_of(PieceId id, Cell start);
  void follow_lane(Trip& trip, Cell to);
  void hop(Trip& trip, Cell to, Hop kind, int ticks);
  int& free_at(Cell cell) { return free_at_[(cell.row * max_side) + cell.column]; }

  const Lanes& lanes_;
  std::vector<Trip> trips_;
  // The first tick at which another piece may be on each cell.
  std::array<int, std::size_t{max_side} * max_side> free_at_{};
};

}  // namespace tercet::engine
