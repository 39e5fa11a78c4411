#include "rules/events/path_book.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tercet::engine {

void PathBook::fall(PieceId id, Cell from, Cell to) { follow_lane(trip_of(id, from), to); }

void PathBook::enter(PieceId id, Cell spawner, Cell to) {
  follow_lane(begin_trip(id, {spawner, std::max(free_at_[spawner], 1), Hop::enter}), to);
}

void PathBook::slide(PieceId id, Cell from, Cell to) { hop(trip_of(id, from), to, Hop::slide, 1); }

void PathBook::leave(PieceId id, Cell cell, Piece piece) {
  Trip& trip = trip_of(id, cell);
  trip.exited = piece;
  free_at_[cell] = trip.path.back().tick + 1;
}

std::vector<PathBook::Trip> PathBook::finish() {
  free_at_ = {};
  return std::exchange(trips_, {});
}

PathBook::Trip& PathBook::trip_of(PieceId id, Cell start) {
  const std::size_t last = last_trip_[start];
  if (last < trips_.size() && trips_[last].id == id) return trips_[last];
  return begin_trip(id, {start, 0, Hop::wait});
}

PathBook::Trip& PathBook::begin_trip(PieceId id, Waypoint start) {
  constexpr std::size_t usual_length = 8;
  last_trip_[start.cell] = trips_.size();
  Trip& trip = trips_.emplace_back();
  trip.id = id;
  trip.path.reserve(usual_length);
  trip.path.push_back(start);
  return trip;
}

void PathBook::follow_lane(Trip& trip, Cell to) {
  for (Cell here = trip.path.back().cell; here != to; here = trip.path.back().cell) {
    const Cell next = *lanes_.next(here);
    if (lanes_.is_portal(here)) {
      hop(trip, next, Hop::portal, 1);
    } else {
      hop(trip, next, Hop::straight,
          std::abs(next.column - here.column) + std::abs(next.row - here.row));
    }
  }
}

void PathBook::hop(Trip& trip, Cell to, Hop kind, int ticks) {
  const Waypoint last = trip.path.back();
  const int start = std::max(last.tick, free_at_[to] - ticks);
  if (start > last.tick) trip.path.push_back({last.cell, start, Hop::wait});
  trip.path.push_back({to, start + ticks, kind});
  free_at_[last.cell] = start + 1;
  last_trip_[to] = last_trip_[last.cell];
}

}  // namespace tercet::engine
