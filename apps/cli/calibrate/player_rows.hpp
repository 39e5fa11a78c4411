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
};

// Every row under the header that is not empty. Throws `BadInput`.
std::vector<PlayerRow> load_player_rows(const std::string& path);

}  // namespace tercet::cli
