// Flow, portals and conveyors.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "lab/generate/layers.hpp"

namespace tercet::drawing {
namespace {

enum class Current : std::uint8_t { rising, fountain, parting, outward };

Direction direction_of(Current current, const Sketch& sketch, Cell cell) {
  const Spot at = sketch.spot(cell);
  const int mirrored = sketch.mirror(cell).column;
  switch (current) {
    case Current::rising: return Direction::up;
    case Current::fountain: return at.side >= at.third ? Direction::up : Direction::down;
    case Current::parting: return at.top < at.bottom ? Direction::up : Direction::down;
    case Current::outward: break;
  }
  if (cell.column == mirrored) return Direction::down;
  return cell.column < mirrored ? Direction::left : Direction::right;
}

void add_portal_pair(Sketch& sketch, Cell from, Cell to) {
  sketch.design.portals.push_back({from, to});
  sketch.design.portals.push_back({sketch.mirror(from), sketch.mirror(to)});
}

// From the first cell of the column's lane to the last.
std::vector<Cell> lane_of(const Sketch& sketch, int column) {
  std::vector<Cell> lane = sketch.cells_of(sketch.board);
  std::erase_if(lane, [&](Cell cell) { return cell.column != column; });
  if (!lane.empty() && sketch.flow(lane[0]) == Direction::up) std::ranges::reverse(lane);
  return lane;
}

// What leaves the outer columns comes in again at the inner ones.
bool add_relay(Sketch& sketch) {
  const int half = sketch.design.width / 2;
  for (int column = 0; column < half / 2; ++column) {
    const std::vector<Cell> outer = lane_of(sketch, column);
    const std::vector<Cell> inner = lane_of(sketch, half - (half / 2) + column);
    if (outer.empty() || inner.empty()) return false;
    add_portal_pair(sketch, outer.back(), inner.front());
  }
  return true;
}

// A slit in each side of the board: what falls into one comes out of the other.
bool add_crossing(Sketch& sketch) {
  const int row = (sketch.design.height - 1) / 2;
  const int columns = sketch.design.width / 3;
  for (int column = 0; column < columns; ++column) {
    const int step = sketch.flow({column, row}) == Direction::up ? -1 : 1;
    const Cell from{column, row - step};
    const Cell to{column, row + step};
    if (sketch.has(from) && sketch.has(to)) add_portal_pair(sketch, from, sketch.mirror(to));
  }
  sketch.cut(sketch.where([=](Spot at) { return at.top == row && at.side < columns; }));
  return !sketch.design.portals.empty();
}

// Clockwise from the top left.
std::vector<Cell> carousel(const Sketch& sketch, int side, int end) {
  const int right = sketch.design.width - 1 - side;
  const int bottom = sketch.design.height - 1 - end;
  std::vector<Cell> loop;
  if (right - side < 2 || bottom - end < 2) return loop;
  for (int column = side; column < right; ++column) loop.push_back({column, end});
  for (int row = end; row < bottom; ++row) loop.push_back({right, row});
  for (int column = right; column > side; --column) loop.push_back({column, bottom});
  for (int row = bottom; row > end; --row) loop.push_back({side, row});
  return loop;
}

using Conveyors = std::vector<std::vector<Cell>>;

Conveyors opposed_rows(const Sketch& sketch, int end) {
  Conveyors conveyors{
      sketch.cells_of(sketch.board & sketch.where([=](Spot at) { return at.top == end; })),
      sketch.cells_of(sketch.board & sketch.where([=](Spot at) { return at.bottom == end; }))};
  std::ranges::reverse(conveyors[1]);
  return conveyors;
}

Conveyors lifts(const Sketch& sketch, int side) {
  Conveyors conveyors{lane_of(sketch, side), lane_of(sketch, sketch.design.width - 1 - side)};
  for (std::vector<Cell>& conveyor : conveyors) std::ranges::reverse(conveyor);
  return conveyors;
}

bool is_unbroken(const Sketch& sketch, const std::vector<Cell>& conveyor) {
  const auto apart = [](Cell one, Cell next) {
    return std::abs(one.column - next.column) + std::abs(one.row - next.row) > 1;
  };
  return conveyor.size() >= 4 && std::ranges::adjacent_find(conveyor, apart) == conveyor.end() &&
         std::ranges::all_of(conveyor, [&](Cell cell) { return sketch.has(cell); });
}

}  // namespace

bool add_flow(Sketch& sketch, bool columns_only) {
  const auto current = static_cast<Current>(sketch.dice.between(0, columns_only ? 1 : 3));
  for (const Cell cell : sketch.design.cells())
    sketch.design.flow.push_back(direction_of(current, sketch, cell));
  return true;
}

bool add_portals(Sketch& sketch) {
  return sketch.dice.one_in(2) ? add_relay(sketch) : add_crossing(sketch);
}

bool add_conveyors(Sketch& sketch) {
  const int third = sketch.spot({}).third;
  std::vector<Conveyors> choices{
      {carousel(sketch, third - 1, third - 1)},
      {carousel(sketch, 1, third - 1)},
      {carousel(sketch, third - 1, third)},
      opposed_rows(sketch, 1),
      opposed_rows(sketch, std::min(third, (sketch.design.height / 2) - 1)),
      lifts(sketch, 0),
      lifts(sketch, 1)};
  std::erase_if(choices, [&](const Conveyors& conveyors) {
    return !std::ranges::all_of(
        conveyors, [&](const auto& conveyor) { return is_unbroken(sketch, conveyor); });
  });
  if (choices.empty()) return false;
  sketch.design.conveyors = sketch.dice.pick(choices);
  for (const std::vector<Cell>& conveyor : sketch.design.conveyors)
    for (const Cell cell : conveyor) sketch.taken.set(sketch.design.index(cell));
  return true;
}

}  // namespace tercet::drawing
