// A blast as it travels: when it starts, and when it reaches each cell.
#pragma once

#include <optional>
#include <vector>

#include "play/geometry.hpp"
#include "tercet/event.hpp"

namespace tercet::play {

struct Blast {
  Shape shape = Shape::none;
  Seconds start = 0;  ///< From the start of its beat, like all times here.
  Cell origin{};      ///< Where it spreads from, or takes off.
  Piece piece{};
  std::optional<Piece> cargo{};  ///< What a flyer carries.
  std::vector<Cell> cells{};

  Seconds arrival(Cell cell) const;
  Seconds last_arrival() const;
  /// When it has faded.
  Seconds end() const;
};

}  // namespace tercet::play
