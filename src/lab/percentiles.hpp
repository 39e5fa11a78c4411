// All that is reported of a playtest's scores, in a few bytes. `Scores` takes tens of kilobytes.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "tercet/playtest.hpp"

namespace tercet::lab {

class Percentiles {
 public:
  static constexpr std::array ranks{5, 10, 25, 50, 75, 90, 95};

  Percentiles() = default;
  explicit Percentiles(const Scores& scores) {
    std::ranges::transform(ranks, scores_.begin(),
                           [&](int rank) { return scores.percentile(rank / 100.0); });
  }

  // `rank` is one of `ranks`. None if there were no scores.
  std::optional<std::int64_t> at(int rank) const {
    return scores_[std::ranges::find(ranks, rank) - ranks.begin()];
  }

 private:
  std::array<std::optional<std::int64_t>, ranks.size()> scores_{};
};

}  // namespace tercet::lab
