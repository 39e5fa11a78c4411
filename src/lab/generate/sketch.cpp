#include "lab/generate/sketch.hpp"

#include <algorithm>
#include <cstdlib>

namespace tercet::drawing {

Spot Sketch::spot(Cell cell) const {
  const int bottom = design.height - 1 - cell.row;
  return {.side = std::min(cell.column, mirror(cell).column),
          .axis = std::abs(cell.column - mirror(cell).column) / 2,
          .top = cell.row,
          .bottom = bottom,
          .end = std::min(cell.row, bottom),
          .equator = std::abs(cell.row - bottom) / 2,
          .third = std::max(std::min(design.width, design.height) / 3, 2)};
}

Direction Sketch::flow(Cell cell) const {
  return design.flow.empty() ? Direction::down : design.flow[design.index(cell)];
}

Piece Sketch::blocker(int part, int layers) const {
  const Blocker& traits = design.pieces[cast[part]];
  return Piece::of_blocker(cast[part],
                           std::min(std::max(layers, traits.layers), traits.max_layers));
}

std::vector<Cell> Sketch::cells_of(const Mask& mask) const {
  std::vector<Cell> cells = design.cells();
  std::erase_if(cells, [&](Cell cell) { return !mask[design.index(cell)]; });
  return cells;
}

Mask Sketch::shifted(const Mask& mask, Direction direction) const {
  Mask result;
  for (const Cell cell : cells_of(mask))
    if (const Cell next = neighbor(cell, direction); design.contains(next))
      result.set(design.index(next));
  return result;
}

Mask Sketch::inside(const Mask& mask) const {
  return mask & shifted(mask, Direction::down) & shifted(mask, Direction::up) &
         shifted(mask, Direction::left) & shifted(mask, Direction::right);
}

Mask Sketch::around(const Mask& mask) const {
  return board & ~mask &
         (shifted(mask, Direction::down) | shifted(mask, Direction::up) |
          shifted(mask, Direction::left) | shifted(mask, Direction::right));
}

Mask Sketch::sources() const {
  Mask result = board;
  for (const Cell cell : cells_of(board)) {
    Cell next = neighbor(cell, flow(cell));
    while (design.contains(next) && !has(next)) next = neighbor(next, flow(cell));
    if (has(next)) result.reset(design.index(next));
  }
  return result;
}

void Sketch::put(const Mask& mask, Piece piece) {
  for (const Cell cell : cells_of(mask)) design.grid[design.index(cell)] = piece;
  taken |= mask;
}

void Sketch::cut(const Mask& mask) {
  put(mask, Piece::gap());
  board &= ~mask;
}

}  // namespace tercet::drawing
