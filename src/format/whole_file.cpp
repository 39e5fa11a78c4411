#include "format/whole_file.hpp"

#include "format/blank_cells.hpp"
#include "format/lineage.hpp"
#include "rules/wording.hpp"

namespace tercet::format {

WholeFile::WholeFile(std::string_view text, const LevelFiles& files, Reading reading,
                     const FileFormat& format)
    : format_(format) {
  Result<Json> json = parse_json(text, {max_level_bytes, max_json_depth});
  if (!json) {
    errors_ = json.problems();
    return;
  }
  parsed_ = true;
  own_ = *std::move(json);
  const Field own{&own_};
  if (reading == Reading::rulebook && reader_.is_kind(own, "rulebook"))
    refuse_board_fields(reader_, own_);
  if (!reader_.failed() && files.open && own["extends"] &&
      (reading == Reading::rulebook || reader_.is_kind(own, "level")) &&
      check_version(reader_, own, format))
    rulebooks_ = read_lineage(reader_, own_, text.size(), files, format);
  if (!reader_.failed() && !rulebooks_.empty()) merged_ = merge_files(reader_, rulebooks_, own_);
  if (reader_.failed()) {
    errors_ = reader_.problems();
    return;
  }
  design_ = read_design_json(reader_, {&root()}, reading, format);
  errors_ = renumbered(reader_.problems());
}

Result<Level> WholeFile::level() const {
  if (!errors_.empty()) return errors_;
  Result<Level> made = Level::create(design_);
  if (!made) return locate(made.problems());
  return made;
}

std::vector<Unapplied> WholeFile::set(const Settings& settings) {
  if (!errors_.empty() || settings.empty()) return {};
  std::vector<Unapplied> unapplied =
      apply_settings(rulebooks_.empty() ? own_ : merged_.root, settings);
  design_ = read_design_json(reader_, {&root()}, Reading::level, format_);
  errors_ = renumbered(reader_.problems());
  return unapplied;
}

std::vector<Problem> WholeFile::warnings() const {
  std::vector<Problem> found = blank_cell_warnings({&own_});
  for (Problem& idle : idle_removals(inherited_json(), own_)) found.push_back(std::move(idle));
  return found;
}

Json WholeFile::inherited_json() const {
  Reader unheard;
  return merge_files(unheard, rulebooks_, Json::object()).root;
}

std::optional<LevelDesign> WholeFile::inherited() const {
  if (rulebooks_.empty()) return std::nullopt;
  Reader unheard;
  const Json json = inherited_json();
  return read_design_json(unheard, {&json}, Reading::rulebook, format_);
}

std::vector<Problem> WholeFile::locate(std::vector<Problem> problems) const {
  return renumbered(reader_.locate(std::move(problems), {&root()}));
}

// A key counts combinations as their own file does.
std::vector<Problem> WholeFile::renumbered(std::vector<Problem> problems) const {
  constexpr std::string_view list = "combinations[";
  for (Problem& problem : problems) {
    if (!problem.key.starts_with(list)) continue;
    const std::size_t digits = problem.key.find(']') - list.size();
    const auto joined = wording::parse_number<std::size_t>(problem.key.substr(list.size(), digits));
    if (joined && *joined < merged_.combination_places.size())
      problem.key.replace(list.size(), digits, std::to_string(merged_.combination_places[*joined]));
  }
  return problems;
}

}  // namespace tercet::format
