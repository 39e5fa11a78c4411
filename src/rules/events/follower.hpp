// Keeps a tracker's ids in step with the pieces that move or arrive.
#pragma once

#include <cstdint>
#include <span>

#include "tercet/game.hpp"

namespace tercet::engine {

// From one cell to another. Each is a place in a tracker: by row, with `max_side` cells to each.
struct Trip {
  std::uint8_t from;
  std::uint8_t to;

  static constexpr std::uint8_t place_of(Cell cell) {
    return static_cast<std::uint8_t>((cell.row * max_side) + cell.column);
  }
  constexpr Cell start() const { return {from % max_side, from / max_side}; }
  constexpr Cell end() const { return {to % max_side, to / max_side}; }
};

enum class Motion : std::uint8_t { swap, convey, shuffle, fall, slide };
enum class Arrival : std::uint8_t { made, placed, spread };

class Follower {
 public:
  explicit Follower(Tracker& tracker);
  Follower(const Follower&) = delete;
  Follower& operator=(const Follower&) = delete;
  virtual ~Follower() = default;

  // The pieces all moved at once. Slides come in no special order.
  virtual void moved(Motion motion, std::span<const Trip> trips);
  // Each from its spawner.
  virtual void entered(std::span<const Trip> trips);
  void entered(Trip trip) { entered({&trip, 1}); }
  virtual void arrived(Arrival arrival, Cell cell, Cell parent);

  PieceId& id(Cell cell) { return ids_[Trip::place_of(cell)]; }

 private:
  PieceId* ids_;
  PieceId& next_id_;
};

}  // namespace tercet::engine
