#include "model/lanes.hpp"

#include <algorithm>
#include <utility>

namespace tercet::model {
namespace {

const Spawner random_gems{};

std::optional<Cell> cell_after(const Board& board, Cell cell, Direction flow) {
  for (const Portal portal : board.design->portals) {
    if (portal.from == cell) return portal.to;
  }
  Cell next = neighbor(cell, flow);
  if (board.is_fenced(cell, next)) return std::nullopt;
  while (board.design->contains(next) && !board.has(next)) next = neighbor(next, flow);
  return board.has(next) ? std::optional(next) : std::nullopt;
}

// `first` and every cell after it.
Cells lane_from(const Lanes& lanes, Cell first) {
  Cells lane{first};
  while (lanes.next[lane.back()]) lane.push_back(*lanes.next[lane.back()]);
  return lane;
}

void place_spawners(Lanes& lanes, const LevelDesign& design, const Cells& first_cells) {
  const Spawner* on_first_cells = design.spawners ? nullptr : &random_gems;
  if (design.spawners) {
    for (const Spawner& entry : *design.spawners) {
      if (entry.cells.empty()) on_first_cells = &entry;
      for (const Cell cell : entry.cells) lanes.spawner[cell] = &entry;
    }
  }
  for (const Cell cell : first_cells) {
    if (!lanes.spawner[cell]) lanes.spawner[cell] = on_first_cells;
  }
}

}  // namespace

bool Diagonal::is_forward(Direction flow) const {
  const Cell ahead = neighbor({0, 0}, flow);
  return ahead.column == right || ahead.row == down;
}

Lanes::Lanes(const Board& board) : fall_order(board.cells) {
  const LevelDesign& design = *board.design;
  for (const Cell cell : board.cells) {
    flow[cell] = design.flow.empty() ? Direction::down : design.flow[design.index(cell)];
    next[cell] = cell_after(board, cell, flow[cell]);
  }

  Grid<std::size_t> cells_to_end;
  for (const Cell cell : board.cells) cells_to_end[cell] = lane_from(*this, cell).size();
  std::ranges::sort(fall_order, {}, [&](Cell cell) { return std::pair(cells_to_end[cell], cell); });
  for (const Cell cell : fall_order) {
    for (auto later = next[cell]; later; later = next[*later]) upstream[*later].push_back(cell);
  }

  for (const Cell cell : board.cells) {
    const Cell ahead = neighbor(cell, flow[cell]);
    if (next[cell] || !board.is_fenced(cell, ahead)) continue;
    for (const Cell later : lane_from(*this, ahead)) is_behind_fence[later] = true;
  }

  Cells first_cells;
  Cells last_cells;
  for (const Cell cell : board.cells) {
    if (!upstream[cell].empty()) continue;
    Cells lane = lane_from(*this, cell);
    std::erase_if(lane, [&](Cell part) { return board.has_permanent_blocker(part); });
    if (lane.empty()) continue;
    if (!is_behind_fence[lane.front()]) first_cells.push_back(lane.front());
    last_cells.push_back(lane.back());
  }
  place_spawners(*this, design, first_cells);
  for (const Cell cell : design.exits.value_or(last_cells)) is_exit[cell] = true;
}

bool Lanes::could_circle() const {
  // Dead ends are dropped until none is left. What remains lies on a circle or leads to one.
  Cells left = fall_order;
  const auto is_dead_end = [&](Cell cell) {
    if (next[cell] && contains(left, *next[cell])) return false;
    return std::ranges::none_of(diagonals, [&](Diagonal diagonal) {
      return diagonal.is_forward(flow[cell]) && contains(left, diagonal.from(cell));
    });
  };
  while (true) {
    const auto dead_end = std::ranges::find_if(left, is_dead_end);
    if (dead_end == left.end()) return !left.empty();
    left.erase(dead_end);
  }
}

}  // namespace tercet::model
