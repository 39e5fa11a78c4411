// What a design has on a cell. The design may have errors, since the Studio draws those too.
#pragma once

#include "tercet/level.hpp"

namespace tercet::play {

/// It is on the board, and no gap.
inline bool is_cell(const LevelDesign& design, Cell cell) {
  return design.contains(cell) && design.grid[design.index(cell)] != Piece::gap();
}

inline Direction flow_at(const LevelDesign& design, Cell cell) {
  return design.flow.empty() ? Direction::down : design.flow[design.index(cell)];
}

}  // namespace tercet::play
