#include "lab/curve.hpp"

#include <cmath>

namespace tercet::lab {

double rounded_rate(double rate) { return std::round(1e4 * rate) / 1e4; }

double CurvePlace::between(double first, double second) const {
  return before == after ? first : rounded_rate(std::lerp(first, second, along));
}

CurvePlace place_on_curve(std::size_t points, std::size_t index, std::size_t count) {
  if (count == 1) return {};
  const std::size_t place = index * (points - 1);
  const std::size_t before = place / (count - 1);
  const std::size_t rest = place % (count - 1);
  return {before, before + (rest > 0 ? 1 : 0),
          static_cast<double>(rest) / static_cast<double>(count - 1)};
}

double target_at(std::span<const double> targets, std::size_t index, std::size_t count) {
  const CurvePlace place = place_on_curve(targets.size(), index, count);
  return place.between(targets[place.before], targets[place.after]);
}

}  // namespace tercet::lab
