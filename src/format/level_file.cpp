// Levels from text, as `tercet/json.hpp` offers them.
#include "format/blank_cells.hpp"
#include "format/whole_file.hpp"
#include "tercet/json.hpp"

namespace tercet {
namespace {

using format::Reading;
using format::WholeFile;

Result<Level> level_of(const WholeFile& file) {
  if (!file.errors().empty()) return file.errors();
  Result<Level> level = Level::create(file.design());
  if (!level) return file.locate(level.problems());
  return level;
}

}  // namespace

Result<Level> read_level(std::string_view text) { return read_level(text, {}); }

Result<Level> read_level(std::string_view text, const LevelFiles& files) {
  return level_of(WholeFile(text, files, Reading::level));
}

LevelReport check_level(std::string_view text) { return check_level(text, {}); }

LevelReport check_level(std::string_view text, const LevelFiles& files) {
  const WholeFile file(text, files, Reading::level);
  const Result<Level> level = level_of(file);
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
