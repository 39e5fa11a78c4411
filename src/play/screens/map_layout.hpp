// Where the levels stand on the map: on a road that winds upward, row by row.
#pragma once

#include "play/geometry.hpp"

namespace tercet::play {

struct MapLayout {
  MapLayout(Viewport size, int levels, double rows);

  /// A level's place on the road; a fraction gives a point on the way to the next.
  Point at(double level) const;
  double row_height() const { return 204 * unit; }
  /// Between the first row at the bottom and the last row at the top.
  double clamped(double rows) const;
  /// What brings a level as near to the middle as it can be.
  double scroll_to(int level) const;

  Viewport viewport;
  Box window;
  double unit;
  Box header;
  int level_count;
  int per_row;
  double scroll;  ///< How many rows have left by the bottom of the window.
};

}  // namespace tercet::play
