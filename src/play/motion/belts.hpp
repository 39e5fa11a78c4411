// Which way conveyors run, for their look and their motion alike.
#pragma once

#include <map>

#include "tercet/level.hpp"

namespace tercet::play {

struct Belt {
  Direction heading = Direction::right;
  Direction arrival = Direction::right;  ///< Differs from `heading` at a corner.
  bool begins = false;                   ///< Pieces come here from a cell that is no neighbor.
  bool ends = false;                     ///< Pieces go from here to such a cell.
};

std::map<Cell, Belt> belts_of(const LevelDesign& design);

}  // namespace tercet::play
