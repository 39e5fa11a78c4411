#include "rules/events/path_book.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tercet::engine {

void PathBook::fall(PieceId id, Cell from, Cell to) { follow_lane(journey_of(id, from), to); }

void PathBook::enter(PieceId id, Cell spawner, Cell to) {
  follow_lane(begin_journey(id, {spawner, std::max(free_at_[spawner], 1), Hop::enter}), to);
}

void PathBook::slide(PieceId id, Cell from, Cell to) {
  hop(journey_of(id, from), to, Hop::slide, 1);
}

void PathBook::leave(PieceId id, Cell cell, Piece piece) {
  Journey& journey = journey_of(id, cell);
  journey.exited = piece;
  free_at_[cell] = journey.path.back().tick + 1;
}

std::vector<PathBook::Journey> PathBook::finish() {
  free_at_ = {};
  return std::exchange(journeys_, {});
}

PathBook::Journey& PathBook::journey_of(PieceId id, Cell start) {
  const std::size_t last = last_journey_[start];
  if (last < journeys_.size() && journeys_[last].id == id) return journeys_[last];
  return begin_journey(id, {start, 0, Hop::wait});
}

PathBook::Journey& PathBook::begin_journey(PieceId id, Waypoint start) {
  constexpr std::size_t usual_length = 8;
  last_journey_[start.cell] = journeys_.size();
  Journey& journey = journeys_.emplace_back();
  journey.id = id;
  journey.path.reserve(usual_length);
  journey.path.push_back(start);
  return journey;
}

void PathBook::follow_lane(Journey& journey, Cell to) {
  for (Cell here = journey.path.back().cell; here != to; here = journey.path.back().cell) {
    const Cell next = *lanes_.next(here);
    if (lanes_.is_portal(here)) {
      hop(journey, next, Hop::portal, 1);
    } else {
      hop(journey, next, Hop::straight,
          std::abs(next.column - here.column) + std::abs(next.row - here.row));
    }
  }
}

void PathBook::hop(Journey& journey, Cell to, Hop kind, int ticks) {
  const Waypoint last = journey.path.back();
  const int start = std::max(last.tick, free_at_[to] - ticks);
  if (start > last.tick) journey.path.push_back({last.cell, start, Hop::wait});
  journey.path.push_back({to, start + ticks, kind});
  free_at_[last.cell] = start + 1;
  last_journey_[to] = last_journey_[last.cell];
}

}  // namespace tercet::engine
