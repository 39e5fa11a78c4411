// How long a tuning will still take, judged by the games that it has played.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "lab/tuning.hpp"

namespace tercet::cli {

class TimeLeft {
 public:
  explicit TimeLeft(std::size_t levels = 1) : levels_(levels) {}

  void finish_level();

  // ", 40 s to 6 min left", to go at the end of a progress line. `status` is of the level in hand.
  // Empty while it is too early to tell, and for work that takes only a few seconds.
  std::string text(const lab::TuneStatus& status) const;

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t levels_;
  std::size_t finished_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point level_start_ = start_;
};

}  // namespace tercet::cli
