// Pairs players' results with level files.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "calibrate/player_rows.hpp"
#include "report.hpp"
#include "tercet/level.hpp"

namespace tercet::cli {

struct PlayedLevel {
  std::string file;
  Level level;
  PlayerRow row;                                 // Of all its players together.
  std::map<std::size_t, PlayerRow> by_cohort{};  // By their places in `Pairing::cohorts`.
};

struct Pairing {
  std::vector<PlayedLevel> levels;   // In the order of the files.
  std::vector<std::string> cohorts;  // As each is first spelled.
  std::vector<Finding> warnings;     // Why each other row or level is left out.
  std::vector<std::string> inputs;   // The levels' rulebooks, and any files of games.
};

// `results` is a table, a player's export, or a folder of exports and replays.
// Throws `BadInput` if two rows of a cohort mean one level, or one row could mean two.
Pairing pair_results(const std::string& results, const std::vector<std::string>& files,
                     const std::string& cohort_heading);

}  // namespace tercet::cli
