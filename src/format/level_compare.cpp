#include "format/level_compare.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "format/level_json.hpp"
#include "rules/access.hpp"
#include "rules/sorting.hpp"

namespace tercet::format {
namespace {

// With a value for each cell, whatever the author left to a default.
LevelDesign spelled_out(const Level& level) {
  const engine::Lanes& lanes = engine::Access::compiled(level).lanes;
  LevelDesign design = level.design();
  const std::vector<Spawner> entries = design.spawners.value_or(std::vector<Spawner>(1));
  design.jelly.resize(design.grid.size());
  design.locks.resize(design.grid.size());
  design.covers.resize(design.grid.size());
  design.floors.resize(design.grid.size());
  design.flow.clear();
  design.spawners.emplace();
  design.exits.emplace();
  for (const Cell cell : design.cells()) {
    design.flow.push_back(lanes.flow(cell));
    if (lanes.is_exit(cell)) design.exits->push_back(cell);
    if (const auto entry = lanes.spawner(cell))
      design.spawners->emplace_back(entries[*entry]).cells = {cell};
  }
  design.rules.points.resize(longest_match(design.rules) - design.rules.match + 1,
                             design.rules.points.back());
  return design;
}

std::optional<LevelDesign> as_played(const Level& level) {
  // Reading gives one order to pieces, specials, boosters and caps, which a program may have listed
  // in any.
  const Json json = level_of_game_json(spelled_out(level));
  auto [design, errors] = design_from_json({&json});
  if (!errors.empty()) return std::nullopt;
  design.id = design.name = design.meta = "";
  design.id_is_number = false;
  sort_few(design.goals,
           [](const Goal& goal) { return std::pair(goal.subject.kind, goal.subject.index); });
  sort_few(design.portals, &Portal::from);
  // A fence parts its two cells, however often and whichever way round it is written.
  std::set<std::pair<Cell, Cell>> parted;
  for (const Fence fence : design.fences) parted.insert(std::minmax(fence.one, fence.other));
  design.fences.clear();
  for (const auto& [one, other] : parted) design.fences.push_back({one, other});
  if (design.rules.own_specials) sort_few(*design.rules.own_specials);
  for (rulebook::OwnSpecial& special : design.specials) sort_few(special.made_by.sizes);
  return design;
}

}  // namespace

bool plays_alike(const Level& left, const Level& right) {
  if (left.design() == right.design()) return true;
  const std::optional<LevelDesign> played = as_played(left);
  return played && played == as_played(right);
}

}  // namespace tercet::format
