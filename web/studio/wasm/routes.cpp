#include "routes.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "design.hpp"
#include "rules/lanes.hpp"
#include "rules/pieces/traits.hpp"

namespace tercet::studio {
namespace {

bool has(const std::vector<Cell>& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

template <class Test>
std::vector<Cell> cells_where(const LevelDesign& design, Test test) {
  std::vector<Cell> cells = design.cells();
  std::erase_if(cells, [&](Cell cell) { return !is_cell(design, cell) || !test(cell); });
  return cells;
}

// In place of the list, with the order that it has.
void set_listed(std::vector<Cell>& listed, const std::vector<Cell>& wanted) {
  std::erase_if(listed, [&](Cell cell) { return !has(wanted, cell); });
  for (const Cell cell : wanted)
    if (!has(listed, cell)) listed.push_back(cell);
}

}  // namespace

void add_portal(LevelDesign& design, Portal portal) {
  if (portal.from == portal.to || !is_cell(design, portal.from) || !is_cell(design, portal.to))
    return;
  std::erase_if(design.portals, [&](Portal other) { return other.from == portal.from; });
  design.portals.push_back(portal);
}

void add_conveyor(LevelDesign& design, const std::vector<Cell>& cells) {
  std::vector<Cell> loop;
  for (const Cell cell : cells)
    if (is_cell(design, cell) && !has(loop, cell)) loop.push_back(cell);
  if (loop.size() < 2) return;
  remove_conveyors(design, loop);
  design.conveyors.push_back(std::move(loop));
}

void remove_portals(LevelDesign& design, const std::vector<Cell>& cells) {
  std::erase_if(design.portals,
                [&](Portal portal) { return has(cells, portal.from) || has(cells, portal.to); });
}

void remove_conveyors(LevelDesign& design, const std::vector<Cell>& cells) {
  std::erase_if(design.conveyors, [&](const std::vector<Cell>& loop) {
    return std::ranges::find_first_of(loop, cells) != loop.end();
  });
}

void set_fence(LevelDesign& design, Fence fence, bool stands) {
  const auto [one, other] = fence;
  if (!stands)
    std::erase_if(design.fences, [&](Fence each) {
      return each == fence || each == Fence{fence.other, fence.one};
    });
  else if (is_cell(design, one) && is_cell(design, other) && !engine::is_fenced(one, other, design))
    design.fences.push_back(fence);
}

void set_exits(LevelDesign& design, const std::vector<Cell>& cells, bool is_exit) {
  drop_lost_cells(design);
  const engine::Lanes lanes(design);
  const auto before = cells_where(design, [&](Cell cell) { return lanes.is_exit(cell); });
  const auto after = cells_where(
      design, [&](Cell cell) { return has(cells, cell) ? is_exit : lanes.is_exit(cell); });
  if (after == before) return;
  if (!design.exits) design.exits.emplace();
  set_listed(*design.exits, after);
}

void set_spawners(LevelDesign& design, const std::vector<Cell>& cells, std::optional<int> entry) {
  drop_lost_cells(design);
  const engine::Lanes lanes(design);
  std::vector<Spawner> entries = design.spawners.value_or(std::vector<Spawner>(1));
  const std::size_t old_entries = entries.size();
  if (entry && std::cmp_greater_equal(*entry, old_entries)) {
    entry = static_cast<int>(old_entries);
    entries.emplace_back();
  }
  const auto entry_at = [&](Cell cell) { return has(cells, cell) ? entry : lanes.spawner(cell); };
  if (cells_where(design, [&](Cell cell) { return entry_at(cell) != lanes.spawner(cell); }).empty())
    return;

  // The entry without cells goes on following the lanes, if they give it the right ones.
  LevelDesign plain = design;
  plain.spawners.reset();
  const engine::Lanes starts(plain);
  design.spawners.emplace();
  for (int index = 0; std::cmp_less(index, entries.size()); ++index) {
    const auto wanted = cells_where(design, [&](Cell cell) { return entry_at(cell) == index; });
    const auto by_default = cells_where(design, [&](Cell cell) {
      return starts.spawner(cell) && entry_at(cell).value_or(index) == index;
    });
    Spawner& spawner = entries[index];
    const bool follows =
        spawner.cells.empty() && std::cmp_less(index, old_entries) && wanted == by_default;
    if (!follows) set_listed(spawner.cells, wanted);
    if (follows || !wanted.empty()) design.spawners->push_back(std::move(spawner));
  }
  if (*design.spawners == std::vector<Spawner>(1)) design.spawners.reset();
}

}  // namespace tercet::studio
