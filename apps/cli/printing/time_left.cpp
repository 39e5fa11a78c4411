#include "printing/time_left.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tercet::cli {
namespace {

constexpr double seconds_to_judge = 1;
constexpr double seconds_worth_showing = 3;

std::string rough_duration(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  if (seconds < 1.5 * minute) return fmt::format("{:.0f} s", std::max(seconds, 1.0));
  if (seconds < 1.5 * hour) return fmt::format("{:.0f} min", seconds / minute);
  if (seconds < 2 * day) return fmt::format("{:.0f} h", seconds / hour);
  return fmt::format("{:.0f} days", seconds / day);
}

}  // namespace

void TimeLeft::finish_level() {
  ++finished_;
  level_start_ = Clock::now();
}

std::string TimeLeft::text(const lab::TuneStatus& status) const {
  using Seconds = std::chrono::duration<double>;
  const double on_finished = Seconds(level_start_ - start_).count();
  const double on_level = Seconds(Clock::now() - level_start_).count();
  const double spent = on_finished + on_level;
  if (spent < seconds_to_judge || status.games_played == 0) return "";

  const auto seconds_with = [&](std::uint64_t games_left) {
    const double own =
        on_level * static_cast<double>(games_left) / static_cast<double>(status.games_played);
    const double each_later =
        finished_ > 0 ? on_finished / static_cast<double>(finished_) : on_level + own;
    return own + (each_later * static_cast<double>(levels_ - finished_ - 1));
  };
  const double longest = seconds_with(status.most_games_left);
  if (spent + longest < seconds_worth_showing) return "";
  const std::string low = rough_duration(seconds_with(status.fewest_games_left));
  const std::string high = rough_duration(longest);
  return low == high ? fmt::format(", about {} left", low)
                     : fmt::format(", {} to {} left", low, high);
}

}  // namespace tercet::cli
