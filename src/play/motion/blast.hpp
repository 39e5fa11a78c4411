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
  /// The special that fired, or the two pieces that combined. A booster has none.
  std::vector<Piece> sources{};
  bool by_hammer = false;  ///< The shape `cell` may also be a special's or a flyer's.
  /// For the strike of a piece, a cover or a floor: the middle of that, in cells.
  std::optional<Point> striker{};

  Seconds arrival(Cell cell) const;
  Seconds last_arrival() const;
  /// When it has faded.
  Seconds end() const;
};

}  // namespace tercet::play
