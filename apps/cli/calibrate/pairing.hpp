// Pairs the rows of players' results with level files.
#pragma once

#include <string>
#include <vector>

#include "calibrate/player_rows.hpp"
#include "report.hpp"
#include "tercet/level.hpp"

namespace tercet::cli {

struct PlayedLevel {
  std::string file;
  Level level;
  PlayerRow row;
};

struct Pairing {
  std::vector<PlayedLevel> levels;     // In the order of the files.
  std::vector<Finding> warnings;       // Why each other row or level is left out.
  std::vector<std::string> rulebooks;  // Of all the files.
};

// Throws `BadInput` if two rows mean one level, or one row could mean two.
Pairing pair_results(const std::string& csv, const std::vector<std::string>& files);

}  // namespace tercet::cli
