#include "import/mapping_draft.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "format/file_formats.hpp"
#include "import/mapping.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

// With "gems:9" before "gems:10".
bool comes_before(const Sighting& left, const Sighting& right) {
  const auto order = [](std::string_view name) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    return std::tuple(name.substr(0, digits), name.size(), name);
  };
  return order(left.name) < order(right.name);
}

// A mapping reads the names of layers and properties in any letter case, so each may come once.
std::vector<Sighting> without_other_cases(std::vector<Sighting> sightings) {
  std::set<std::string> seen;
  std::erase_if(sightings, [&](const Sighting& sighting) {
    return !seen.insert(wording::lowercase(sighting.name)).second;
  });
  return sightings;
}

}  // namespace

MappingDraft draft_from(const Findings& findings) {
  MappingDraft draft{.tiles = findings.tiles.all()};
  std::ranges::sort(draft.tiles, comes_before);
  const auto table = [&](const std::vector<Sighting>& sightings) {
    Json json = Json::object();
    json.layout = Json::Layout::stacked;
    for (const Sighting& sighting : sightings) json.add(sighting.name, sighting.meaning);
    draft.undecided +=
        std::ranges::count(sightings, std::optional<std::string>(undecided), &Sighting::meaning);
    return json;
  };
  Json note = Json::list();
  note.layout = Json::Layout::stacked;
  note.add("Replace each question mark. null leaves a tile, a layer or a property out.");
  note.add("A tile takes tokens, such as . or r or # or crate2, or several: crate jelly2.");
  note.add("blank is for cells without a tile: # for a gap, or . for a random gem.");
  note.add("A layer goes to grid, jelly, locks, covers, floors or flow.");
  note.add("level takes keys for every level, such as extends, colors, moves and goals.");

  Json json = table({});
  json.add("tercet_mapping", format::mapping_format_version);
  json.add("note", std::move(note));
  json.add("level", Json::object());
  if (!findings.blanks.all().empty()) json.items.push_back(table(findings.blanks.all()).items[0]);
  json.add("tiles", table(draft.tiles));
  if (!findings.layers.all().empty())
    json.add("layers", table(without_other_cases(findings.layers.all())));
  if (!findings.properties.all().empty())
    json.add("properties", table(without_other_cases(findings.properties.all())));
  draft.text = format::print_for_people(json);
  return draft;
}

}  // namespace tercet::importing
