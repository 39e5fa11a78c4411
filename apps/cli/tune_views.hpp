// The answer of `tercet tune`.
#pragma once

#include <vector>

#include "report.hpp"
#include "tune_plan.hpp"

namespace tercet::cli {

struct TuneRun {
  TuneRequest request;
  TuneOptions options;
  std::vector<TuneJob> jobs;  // Those that were finished.
  std::size_t level_count = 0;

  bool interrupted() const { return jobs.size() < level_count; }
  bool reached() const;
  TuneOptions options_for(const TuneJob& job) const;
};

void print_tune(const TuneRun& run);
Json tune_json(const TuneRun& run);

}  // namespace tercet::cli
