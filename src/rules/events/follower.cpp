#include "rules/events/follower.hpp"

#include <array>
#include <utility>

#include "rules/access.hpp"

namespace tercet::engine {

Follower::Follower(Tracker& tracker)
    : ids_(Access::ids(tracker)), next_id_(Access::next_id(tracker)) {}

void Follower::moved(Motion /*motion*/, std::span<const Trip> trips) {
  std::array<PieceId, std::size_t{max_side} * max_side> lifted;
  for (std::size_t i = 0; i < trips.size(); ++i) lifted[i] = std::exchange(ids_[trips[i].from], 0);
  for (std::size_t i = 0; i < trips.size(); ++i) ids_[trips[i].to] = lifted[i];
}

void Follower::entered(std::span<const Trip> trips) {
  for (const Trip trip : trips) ids_[trip.to] = next_id_++;
}

void Follower::arrived(Arrival /*arrival*/, Cell cell, Cell /*parent*/) { id(cell) = next_id_++; }

}  // namespace tercet::engine
