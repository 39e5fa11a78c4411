// The results of one `tercet compare`, and the forms that they take.
#pragma once

#include <optional>
#include <vector>

#include "compare/sides.hpp"
#include "lab/comparison.hpp"
#include "tercet/calibration.hpp"

namespace tercet::cli {

struct CompareRun {
  struct Pair {
    const SideRow* before;
    const SideRow* after;

    lab::RatePair rates() const { return {before->count, after->count}; }
  };

  PlaytestOptions options{};
  std::optional<Calibration> calibration{};
  std::vector<Pair> pairs{};  // Those with counts on both sides, as `comparison` has them.
  lab::Comparison comparison{};
  std::size_t alike = 0;     // Pairs that play alike, and so were not played.
  std::size_t unplayed = 0;  // Pairs that Ctrl-C came before.
  std::vector<const SideRow*> removed{};
  std::vector<const SideRow*> added{};
  std::vector<Finding> passed_over{};
};

void print_comparison(const CompareRun& run);
void print_comparison_json(const CompareRun& run);

}  // namespace tercet::cli
