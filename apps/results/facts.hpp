// A playtest in words, for the terminal and the report alike.
#pragma once

#include <string>
#include <vector>

#include "results/run.hpp"

namespace tercet::cli {

struct Fact {
  std::string label;
  std::string text;
};

// Leaves out what did not happen.
std::vector<Fact> facts_of(const Entry& entry, const PlaytestRun& run);

// A row of the table of levels. A text is empty where it does not apply.
struct Overview {
  std::string moves{};
  std::string win_rate{};
  std::string score{};  // The median, for a level without goals.
  std::string margin{};
  std::string players{};
  std::string target{};
  std::string standing{};  // Only if it is off its target.
  std::string unaided{};
  std::string saved{};  // The share of losses that more moves would save, in a run with aids.
  std::string attempts{};
  std::string best_moves{};
  std::string near_misses{};
  std::string trouble{};  // What loses most games.
};

Overview overview_of(const Entry& entry, const PlaytestRun& run);

// "2,000 games by the casual bot, seed 0".
std::string describe_run(const PlaytestRun& run);
std::string describe_interruption(const PlaytestRun& run);

// "30% to 70%".
std::string expected_range(const PlaytestRun& run);

}  // namespace tercet::cli
