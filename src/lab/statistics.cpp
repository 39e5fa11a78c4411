#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tercet::lab {
namespace {

// By Zubkov and Serov's bound on the binomial distribution, which counts one win more.
double highest_rate(WinCount count, double reach) {
  if (count.wins + 1 >= count.games) return 1;
  const double seen = ratio(count.wins + 1, count.games);
  Interval between{seen, 1};
  for (int halving = 0; halving < 30; ++halving) {
    const double rate = (between.low + between.high) / 2;
    const double divergence =
        (seen * std::log(seen / rate)) + ((1 - seen) * std::log((1 - seen) / (1 - rate)));
    const bool is_likely = 2 * static_cast<double>(count.games) * divergence <= reach * reach;
    (is_likely ? between.low : between.high) = rate;
  }
  return between.high;
}

}  // namespace

Interval cautious_interval(WinCount count, double reach) {
  return {1 - highest_rate({count.games, count.games - count.wins}, reach),
          highest_rate(count, reach)};
}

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
