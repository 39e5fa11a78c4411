#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tercet::lab {

Interval wilson(WinCount count, double reach) {
  if (count.games == 0) return {};
  const double z = reach;
  const auto n = static_cast<double>(count.games);
  const double rate = count.rate();
  const double scale = 1 + (z * z / n);
  const double center = (rate + (z * z / (2 * n))) / scale;
  const double half = z * std::sqrt((rate * (1 - rate) / n) + (z * z / (4 * n * n))) / scale;
  return {count.wins == 0 ? 0 : center - half, count.wins == count.games ? 1 : center + half};
}

Interval difference_interval(WinCount before, WinCount after, double reach) {
  const Interval first = wilson(before, reach);
  const Interval second = wilson(after, reach);
  const auto joined = [](double one, double other) {
    return std::sqrt((one * one) + (other * other));
  };
  const double difference = after.rate() - before.rate();
  return {difference - joined(after.rate() - second.low, first.high - before.rate()),
          difference + joined(second.high - after.rate(), before.rate() - first.low)};
}

double reach_for_all(std::size_t rates) {
  constexpr double false_alarms = 0.025;
  const double outside = false_alarms / static_cast<double>(std::max<std::size_t>(rates, 1));
  // In hundredths, so that the last digits of erfc, which differ by system, do not show.
  int hundredths = 0;
  while (std::erfc(hundredths / (100 * std::numbers::sqrt2)) > outside) ++hundredths;
  return hundredths / 100.0;
}

}  // namespace tercet::lab
