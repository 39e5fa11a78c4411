#include "format/rulebook_file.hpp"

#include <algorithm>

#include "format/level_difference.hpp"
#include "format/whole_file.hpp"
#include "rules/level_check.hpp"

namespace tercet::format {
namespace {

std::vector<Problem> errors_of(const WholeFile& file) {
  if (!file.errors().empty()) return file.errors();
  return file.locate(engine::find_rulebook_errors(file.design()));
}

}  // namespace

Result<LevelDesign> read_rulebook(std::string_view text, const LevelFiles& files) {
  const WholeFile file(text, files, Reading::rulebook);
  if (std::vector<Problem> errors = errors_of(file); !errors.empty()) return errors;
  return file.design();
}

LevelReport check_rulebook(std::string_view text, const LevelFiles& files) {
  const WholeFile file(text, files, Reading::rulebook);
  LevelReport report{.parsed = file.parsed(), .errors = errors_of(file)};
  if (!report.errors.empty()) return report;
  report.warnings = file.warnings();
  for (Problem& warning : file.locate(engine::find_rulebook_warnings(file.design())))
    report.warnings.push_back(std::move(warning));
  return report;
}

std::string write_level_extending(const LevelDesign& level, const LevelDesign& rulebook,
                                  const std::string& path) {
  Json inherited = level_to_json(rulebook);
  // The level has not removed the pieces that it lacks. It only cannot meet them.
  if (const auto pieces = std::ranges::find(inherited.items, "pieces", &Json::key);
      pieces != inherited.items.end())
    std::erase_if(pieces->items, [&](const Json& piece) {
      return std::ranges::count(level.pieces, piece.key, &Blocker::name) == 0;
    });
  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  json.add("extends", path);
  for (Json& member : difference(level_to_json(level), inherited, {}).items)
    if (member.key != level_format.version_key) json.items.push_back(std::move(member));
  add_version(json, level_format);
  return print_for_people(json);
}

}  // namespace tercet::format
