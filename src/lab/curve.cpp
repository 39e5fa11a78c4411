#include "lab/curve.hpp"

#include <cmath>

namespace tercet::lab {

double target_at(std::span<const double> targets, std::size_t index, std::size_t count) {
  if (targets.size() == count) return targets[index];
  const std::size_t place = index * (targets.size() - 1);
  const std::size_t before = place / (count - 1);
  if (before + 1 == targets.size()) return targets.back();
  const double along = static_cast<double>(place % (count - 1)) / static_cast<double>(count - 1);
  return std::round(1e4 * std::lerp(targets[before], targets[before + 1], along)) / 1e4;
}

}  // namespace tercet::lab
