// The results of one `tercet tune`, from which its outputs are made.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lab/targets.hpp"
#include "lab/tuning.hpp"
#include "report.hpp"
#include "tercet/result.hpp"
#include "tercet/tune.hpp"
#include "tune/plan.hpp"

namespace tercet::cli {

struct TunedLevel {
  TuneJob job;
  Result<Tuning> tuning;
  bool written = false;

  bool reached() const { return lab::reached(tuning); }
};

// The level in hand at Ctrl-C, once a trial of it is done.
struct UnfinishedLevel {
  std::string file;
  lab::TuneStatus::Nearest nearest;
};

struct TuneRun {
  TuneRequest request;
  TuneOptions options;
  std::size_t level_count = 0;       // Of those asked for.
  std::vector<TunedLevel> levels{};  // Those that were finished.
  std::vector<Finding> errors{};     // Of writing them.
  std::vector<Finding> warnings{};   // Of the different levels that they replaced.
  std::vector<Finding> passed_over{};
  std::optional<UnfinishedLevel> unfinished{};
  // These three are of --targets.
  std::vector<std::string> on_target{};  // Files.
  std::size_t without_target = 0;
  bool stopped_checking = false;

  bool interrupted() const { return stopped_checking || levels.size() < level_count; }
  bool reached() const {
    return !interrupted() && std::ranges::all_of(levels, &TunedLevel::reached);
  }

  TuneOptions options_for(const TuneJob& job) const {
    TuneOptions own = options;
    own.win_rate = job.target;
    if (job.allowed) lab::aim_at(own, *job.allowed);
    return own;
  }
};

}  // namespace tercet::cli
