// The win rates wanted along a pack of levels.
#pragma once

#include <cstddef>
#include <span>

namespace tercet::lab {

// To four decimals, which is how a person would write it.
double rounded_rate(double rate);

// Where a level lies between two points of a curve.
struct CurvePlace {
  std::size_t before = 0;
  std::size_t after = 0;
  double along = 0;

  double between(double first, double second) const;
};

// Of `count` levels, the first is on the first point and the last on the last, with straight lines
// between. There must be a point.
CurvePlace place_on_curve(std::size_t points, std::size_t index, std::size_t count);
double target_at(std::span<const double> targets, std::size_t index, std::size_t count);

}  // namespace tercet::lab
