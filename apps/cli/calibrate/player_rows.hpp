// Players' results, from a table as a spreadsheet saves it. See docs/calibration.md.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tercet::cli {

struct PlayerRow {
  int line = 0;
  std::string id;
  std::uint64_t attempts = 0;  // Also 0 if both numbers are blank.
  std::uint64_t wins = 0;
  std::string cohort{};  // Empty without one.
};

// Every row under the header that is not empty. The cohorts are in the column with that heading,
// or if it is empty, in one called "cohort" if there is one. Throws `BadInput`.
std::vector<PlayerRow> load_player_rows(const std::string& path, const std::string& cohort_heading);

}  // namespace tercet::cli
