#include "results/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

// "hammer=1, arrow=2".
std::string allowances_text(const std::vector<Allowance>& allowances) {
  std::string text;
  for (const auto& [aid, count] : allowances)
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", aid, count);
  return text;
}

}  // namespace

std::string grouped(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string percent(double share, int decimals) {
  return fmt::format("{:.{}f}%", 100 * share, decimals);
}

std::string whole_percent(double share) {
  if (share > 0 && share < 0.005) return "<1";
  return std::to_string(share < 1 ? std::min(std::lround(100 * share), 99L) : 100);
}

std::string with_interval(double rate, Interval interval) {
  return fmt::format("{} ({} to {})", percent(rate), percent(interval.low), percent(interval.high));
}

std::string points(double difference) { return fmt::format("{:+.1f}", 100 * difference); }

std::string target_text(Target target) {
  return target.low == target.high
             ? fmt::format("{:g}%", 100 * target.low)
             : fmt::format("{:g}% to {:g}%", 100 * target.low, 100 * target.high);
}

std::string conditions_text(const PlaytestOptions& options) {
  std::string text;
  if (options.deal) text += fmt::format(", deal {}", *options.deal);
  if (!options.boosters.empty()) text += ", with " + allowances_text(options.boosters);
  if (!options.start_with.empty()) text += ", starting with " + allowances_text(options.start_with);
  return text;
}

std::string goal_text(const Goal& goal, const LevelDesign& design) {
  const std::string subject = to_text(goal.subject, design);
  if (goal.measure == Goal::Measure::fill) return subject + " everywhere";
  return (goal.count ? std::to_string(*goal.count) : "all") +
         (goal.measure == Goal::Measure::pieces ? " whole " : " ") + subject;
}

std::string goals_text(const LevelDesign& design) {
  std::string text;
  for (const Goal& goal : design.goals)
    text += (text.empty() ? "" : ", ") + goal_text(goal, design);
  return text;
}

std::string shortened(std::string_view name) {
  const std::string start = fmt::format("{:.28}", name);
  return start.size() < name.size() ? start + "..." : start;
}

}  // namespace tercet::cli
