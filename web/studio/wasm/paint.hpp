// One stroke of a brush.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::studio {

// `piece` is also for covers and floors, since a token tells which it is. `all` only erases.
enum class Layer : std::uint8_t {
  piece,
  jelly,
  locks,
  flow,
  spawner,
  exit,
  portal,
  conveyor,
  fence,
  all
};

struct Stroke {
  Layer layer = Layer::piece;
  // A token, a number of layers, a direction or "along", a fence's side as a direction, or the
  // number of a spawner's entry.
  std::string value;
  bool erase = false;
  std::vector<Cell> cells;  // In the order drawn.
  bool box = false;         // Its cells are a rectangle.
  bool fill = false;        // It takes the whole area that looks like its last cell.
  bool mirror_columns = false;
  bool mirror_rows = false;
};

// What a cell cannot take, such as jelly on a gap, is left out. A large piece goes whole when
// any of its cells is painted over.
Result<LevelDesign> paint(const LevelDesign& design, Stroke stroke);

}  // namespace tercet::studio
