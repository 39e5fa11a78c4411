#include "play/motion/blast.hpp"

#include <algorithm>
#include <cmath>

#include "play/motion/pacing.hpp"

namespace tercet::play {

Seconds Blast::arrival(Cell cell) const {
  const Point offset = center_of(cell) - center_of(origin);
  const double distance = length_of(offset);
  switch (shape) {
    case Shape::cell: return start + (by_hammer ? pacing::swing : pacing::wave);
    case Shape::flight: return start + pacing::takeoff + distance / pacing::flight_speed;
    case Shape::color: return start + pacing::ray + distance / pacing::beam_speed;
    case Shape::area:
    case Shape::wide_area:
    case Shape::box:
    case Shape::board: return start + distance / pacing::ring_speed;
    case Shape::pattern: return start + pacing::wave + distance / pacing::beam_speed;
    case Shape::rows: return start + std::abs(offset.x) / pacing::beam_speed;
    case Shape::columns: return start + std::abs(offset.y) / pacing::beam_speed;
    // The three beams of a wide cross run abreast.
    default: return start + std::max(std::abs(offset.x), std::abs(offset.y)) / pacing::beam_speed;
  }
}

Seconds Blast::last_arrival() const {
  Seconds last = start;
  for (const Cell cell : cells) last = std::max(last, arrival(cell));
  return last;
}

Seconds Blast::end() const { return last_arrival() + pacing::afterglow; }

}  // namespace tercet::play
