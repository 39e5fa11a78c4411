// Levels from text, as `tercet/json.hpp` offers them.
#include "format/blank_cells.hpp"
#include "format/whole_file.hpp"
#include "tercet/json.hpp"

namespace tercet {

using format::Reading;
using format::WholeFile;

Result<Level> read_level(std::string_view text) { return read_level(text, {}); }

Result<Level> read_level(std::string_view text, const LevelFiles& files) {
  return WholeFile(text, files, Reading::level).level();
}

LevelReport check_level(std::string_view text) { return check_level(text, {}); }

LevelReport check_level(std::string_view text, const LevelFiles& files) {
  const WholeFile file(text, files, Reading::level);
  const Result<Level> level = file.level();
  if (!level) return {.parsed = file.parsed(), .errors = level.problems()};
  LevelReport report{.parsed = true, .warnings = file.warnings()};
  for (Problem& warning : file.locate(level->warnings()))
    report.warnings.push_back(std::move(warning));
  return report;
}

std::vector<Problem> reading_warnings(std::string_view text) {
  const auto json = format::parse_json(text, {max_level_bytes, max_json_depth});
  if (!json) return {};
  return format::blank_cell_warnings({&*json});
}

}  // namespace tercet
