// Measures the engine beside the yardsticks, and the game. docs/performance.md explains the table.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <functional>
#include <string>
#include <vector>

#include "frames.hpp"
#include "measure.hpp"
#include "reports.hpp"
#include "rules/engine_choice.hpp"
#include "sizes.hpp"

namespace tercet::bench {
namespace {

constexpr int rounds = 7;

struct Row {
  std::string name;
  std::function<double()> measure;
  double target = 0;
  std::vector<double> rates{};
  std::vector<double> ratios{};
};

double plain() { return yardstick("plain", 6'000); }

std::vector<Row> all_rows() {
  return {
      {"yardstick plain", plain},
      {"yardstick limit", [] { return yardstick("limit", 150'000); }},
      {"classic", [] { return shipped_program("classic", "random", 150'000); }, 21},
      {"specials", [] { return shipped_program("specials", "random", 60'000); }, 9},
      {"blockers", [] { return shipped_program("blockers", "random", 30'000); }, 3.6},
      {"travel", [] { return shipped_program("travel", "random", 12'000); }, 1.2},
      {"campaign level 59",
       [] { return within_limit("campaign/59-the-long-way-home", "random", 25'000); }, 1.5},
      {"campaign, casual", [] { return within_limit("campaign", "casual", 1'000); }, 1.4},
      {"campaign, greedy", [] { return within_limit("campaign", "greedy", 1'000); }, 0.85},
      {"campaign, skilled", [] { return within_limit("campaign", "skilled", 400); }},
      {"blockers, casual", [] { return shipped_program("blockers", "casual", 10'000); }, 0.5},
      {"blockers, greedy", [] { return shipped_program("blockers", "greedy", 10'000); }, 0.25},
      {"powerups", [] { return shipped_program("powerups", "random", 30'000); }, 5},
      {"groups", [] { return shipped_program("groups", "random", 50'000); }, 8},
      {"powerups, casual", [] { return shipped_program("powerups", "casual", 10'000); }, 1.2},
      {"groups, casual", [] { return shipped_program("groups", "casual", 10'000); }, 1.2},
      {"manor", [] { return shipped_program("manor", "random", 15'000); }, 2.5},
      {"manor, casual", [] { return shipped_program("manor", "casual", 6'000); }, 0.7},
      {"Owl Manor, casual", [] { return within_limit("manor/pack", "casual", 300); }},
      {"classic, portable path", [] { return portable_path("classic", 70'000); }},
      {"specials, portable path", [] { return portable_path("specials", 35'000); }},
      {"blockers, portable path", [] { return portable_path("blockers", 20'000); }},
  };
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// `plain` runs just before and after each row, so a machine that drifts moves both alike.
void measure_round(std::vector<Row>& rows) {
  double before = plain();
  for (Row& row : rows) {
    const double rate = row.measure();
    const double after = plain();
    row.rates.push_back(rate);
    row.ratios.push_back(rate / ((before + after) / 2));
    before = after;
  }
}

std::string verdict(double ratio, double target) {
  return target > 0 ? fmt::format("{} {}", target, ratio >= target ? "met" : "MISSED") : "";
}

void print_thread_gain() {
  constexpr double target = 1.8;
  std::vector<double> gains;
  for (int round = 0; round < rounds; ++round) {
    const double alone = shipped_program("blockers", "casual", 20'000, 1);
    gains.push_back(shipped_program("blockers", "casual", 40'000, 2) / alone);
  }
  const auto [low, high] = std::ranges::minmax(gains);
  fmt::print("Two threads give {:.2f} times one ({:.2f} to {:.2f}); target {}.\n", median(gains),
             low, high, verdict(median(gains), target));
}

void print_memory() {
  fmt::print("Peak memory is {} kB for 1,000 casual games of blockers, and {} kB for 100,000.\n",
             peak_kilobytes("blockers", "casual", 1'000),
             peak_kilobytes("blockers", "casual", 100'000));
}

void print(const std::vector<Row>& rows) {
  fmt::print("{:<28}{:>12}{:>10}{:>16}  {}\n", "", "moves/s", "x plain", "range", "target");
  for (const Row& row : rows) {
    const auto [low, high] = std::ranges::minmax(row.ratios);
    const double ratio = median(row.ratios);
    fmt::print("{:<28}{:>12.0f}{:>10.2f}{:>16}  {}\n", row.name, median(row.rates), ratio,
               fmt::format("{:.2f} to {:.2f}", low, high), verdict(ratio, row.target));
  }
  fmt::print("Medians of {} rounds. BMI2 is {}.\n", rounds,
             engine::has_fast_bmi2() ? "in use" : "missing or slow here");
}

void measure_engine() {
  std::vector<Row> rows = all_rows();
  for (int round = 1; round <= rounds; ++round) {
    fmt::print(stderr, "Round {} of {}\n", round, rounds);
    measure_round(rows);
  }
  print(rows);
  print_thread_gain();
  print_memory();
}

void measure_game() {
  print_frame_costs();
#ifdef TERCET_GAME
  print_idle_cost();
#endif
}

}  // namespace
}  // namespace tercet::bench

int main(int count, char** arguments) try {
  const std::string part = count > 1 ? arguments[1] : "";
  if (count > 2 || (!part.empty() && part != "engine" && part != "game" && part != "sizes")) {
    fmt::print(stderr, "Usage: tercet-bench [engine | game | sizes]\n");
    return 2;
  }
  if (part.empty() || part == "engine") tercet::bench::measure_engine();
  if (part.empty() || part == "game") tercet::bench::measure_game();
  if (part.empty() || part == "sizes") tercet::bench::print_size_costs();
  if (part.empty() || part == "sizes") tercet::bench::print_report_costs();
} catch (const std::exception& error) {
  fmt::print(stderr, "tercet-bench: {}\n", error.what());
  return 1;
}
