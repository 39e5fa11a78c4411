#include "rules/events/path_book.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tercet::engine {

void PathBook::fall(PieceId id, Cell from, Cell to) { follow_lane(trip_of(id, from), to); }

void PathBook::enter(PieceId id, Cell spawner, Cell to) {
  trips_.push_back({.id = id, .path = {{spawner, std::max(free_at(spawner), 1), Hop::enter}}});
  follow_lane(trips_.back(), to);
}

void PathBook::slide(PieceId id, Cell from, Cell to) { hop(trip_of(id, from), to, Hop::slide, 1); }

void PathBook::leave(PieceId id, Cell cell, Piece piece) {
  Trip& trip = trip_of(id, cell);
  trip.exited = piece;
  free_at(cell) = trip.path.back().tick + 1;
}

std::vector<PathBook::Trip> PathBook::finish() {
  free_at_ = {};
  return std::exchange(trips_, {});
}

PathBook::Trip& PathBook::trip_of(PieceId id, Cell start) {
  const auto known = std::ranges::find(trips_, id, &Trip::id);
  if (known != trips_.end()) return *known;
  trips_.push_back({.id = id, .path = {{start, 0, Hop::wait}}});
  return trips_.back();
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
  const int start = std::max(last.tick, free_at(to) - ticks);
  if (start > last.tick) trip.path.push_back({last.cell, start, Hop::wait});
  trip.path.push_back({to, start + ticks, kind});
  free_at(last.cell) = start + 1;
}

}  // namespace tercet::engine
