// Checks the paths of one fall, tick by tick.
#include <algorithm>
#include <cstdlib>

#include "rules/event_view.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

// Where one piece is at each tick from `first_tick` on.
struct Trip {
  int first_tick = 0;
  std::vector<Cell> cells{};
  bool leaves = false;

  int last_tick() const { return first_tick + static_cast<int>(cells.size()) - 1; }
  void wait_until(int tick) { cells.resize(tick - first_tick + 1, Cell(cells.back())); }
};

bool is_gap(const Level& level, Cell cell) {
  return level.design().grid[level.design().index(cell)].kind == PieceKind::gap;
}

bool has_portal(const Level& level, Cell from, std::optional<Cell> to = std::nullopt) {
  return std::ranges::any_of(level.design().portals, [&](Portal portal) {
    return portal.from == from && portal.to == to.value_or(portal.to);
  });
}

bool is_slide(const Level& level, Cell from, Cell to) {
  const Cell ahead = neighbor(from, level.flow(from));
  return std::abs(to.column - from.column) == 1 && std::abs(to.row - from.row) == 1 &&
         (to.column == ahead.column || to.row == ahead.row);
}

bool go_straight(const Level& level, Trip& trip, Waypoint point) {
  Direction flow = level.flow(trip.cells.back());
  while (trip.last_tick() < point.tick) {
    const Cell cell = trip.cells.back();
    if (!is_gap(level, cell)) flow = level.flow(cell);
    if (has_portal(level, cell) || !level.design().contains(neighbor(cell, flow))) return false;
    trip.cells.push_back(neighbor(cell, flow));
  }
  return trip.cells.back() == point.cell;
}

// False if the waypoint cannot be reached in that way at that tick.
bool extend(const Level& level, Trip& trip, Waypoint point) {
  if (trip.cells.empty()) {
    trip = {.first_tick = point.tick, .cells = {point.cell}};
    return point.hop == Hop::enter && level.is_spawner(point.cell);
  }
  const Cell from = trip.cells.back();
  if (point.tick < trip.last_tick()) return false;
  if (point.hop == Hop::straight) return go_straight(level, trip, point);
  if (point.hop == Hop::wait) {
    trip.wait_until(point.tick);
    return point.cell == from;
  }
  trip.cells.push_back(point.cell);
  if (point.tick != trip.last_tick()) return false;
  return point.hop == Hop::portal ? has_portal(level, from, point.cell)
                                  : point.hop == Hop::slide && is_slide(level, from, point.cell);
}

bool add_event(const Level& level, Trip& trip, const Event& event) {
  if (event.kind == EventKind::exit) {
    if (trip.cells.empty() || event.count < trip.last_tick()) return false;
    trip.wait_until(event.count);
    trip.leaves = true;
    return level.is_exit(event.cell);
  }
  return !event.path.empty() &&
         std::ranges::all_of(event.path, [&](Waypoint to) { return extend(level, trip, to); }) &&
         trip.cells.front() == event.cell && trip.cells.back() == event.to;
}

}  // namespace

std::string check_paths(const Level& level, const ViewPieces& pieces,
                        std::span<const Event> events) {
  std::map<PieceId, Trip> trips;
  for (const auto& [id, piece] : pieces) trips[id].cells = {piece.cell};
  int last_tick = 0;
  for (const Event& event : events) {
    if (!add_event(level, trips[event.id], event))
      return "piece " + std::to_string(event.id) + " has a broken path";
    last_tick = std::max(last_tick, trips[event.id].last_tick());
  }

  const std::size_t cell_count = level.design().grid.size();
  std::vector<bool> taken(cell_count * (last_tick + 1));
  for (auto& [id, trip] : trips) {
    if (!trip.leaves) trip.wait_until(last_tick);
    for (int tick = trip.first_tick; tick <= trip.last_tick(); ++tick) {
      const Cell cell = trip.cells[tick - trip.first_tick];
      // Lanes may cross over a gap, which is no cell.
      if (is_gap(level, cell)) continue;
      const std::size_t slot = tick * cell_count + level.design().index(cell);
      if (taken[slot])
        return "two pieces are on " + to_text(cell) + " at tick " + std::to_string(tick);
      taken[slot] = true;
    }
  }
  return "";
}

}  // namespace tercet::test
