// What changed between two sets of results. See docs/experiments.md.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/statistics.hpp"

namespace tercet::lab {

// What a level is known by. Any of it may be empty.
struct LevelLabels {
  std::string id;
  std::string path;  // From its folder or pack.
  std::string name;
};

// Places in the two lists.
struct LevelPairs {
  std::vector<std::pair<std::size_t, std::size_t>> both;  // In the order of the second list.
  std::vector<std::size_t> removed;
  std::vector<std::size_t> added;
};

// By id, then by path, then by name, wherever only one level of each list has it. Two different ids
// are two levels. If each list has just one level, those are a pair whatever they are called.
LevelPairs pair_levels(std::span<const LevelLabels> before, std::span<const LevelLabels> after);

struct RatePair {
  WinCount before;
  WinCount after;
};

struct Difference {
  double size = 0;  // After less before.
  Interval interval{0, 0};

  bool is_real() const { return interval.low > 0 || interval.high < 0; }
};

struct Comparison {
  // For each pair. The intervals hold together: if nothing changed, luck makes any difference real
  // in at most one run of 40.
  std::vector<Difference> differences;
  std::vector<std::size_t> changed;  // The real ones, the largest first.
  Difference mean;                   // With its own 95% interval.
  double unseen = 0;                 // A difference that was not called real may be this large.
};

// `alike` more levels play alike before and after, and so count as no difference in the mean.
Comparison compare_rates(std::span<const RatePair> pairs, std::size_t alike = 0);

}  // namespace tercet::lab
