#include "rules/board/lane_map.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "rules/board/shifts.hpp"

namespace tercet::engine {

bool has_own_lanes(const LevelDesign& design) {
  return !design.portals.empty() || !design.fences.empty() ||
         std::ranges::any_of(design.flow, [](Direction way) { return way != Direction::down; });
}

template <int Words>
LaneMap<Words>::LaneMap(const LevelDesign& design, const Lanes& lanes) {
  next.fill(no_slot);
  for (const Cell cell : lanes.fall_order()) add_cell(lanes, cell);
  Cells above_a_cell;
  for (int row = 1; row < Cells::rows; ++row) above_a_cell = at<0, 1>(above_a_cell | columns);
  gaps = above_a_cell & ~columns;
  if (has_own_lanes(design)) sort_lanes(lanes, columns);
  nearest_spawner = nearest_spawners({});
  supplied = supplied_past({});
  is_fed_from_top =
      !has_own_lanes(design) && (spawners & moved<0, 1>(with_shadow(spawners))).none();
  if (design.spawners) find_scripted(*design.spawners);
}

template <int Words>
void LaneMap<Words>::add_cell(const Lanes& lanes, Cell cell) {
  const Slot slot = Cells::slot_of(cell);
  const Cells here = Cells::of(slot);
  columns |= here;
  rank[slot] = static_cast<std::int16_t>(fall_order.size());
  fall_order.push_back(slot);
  if (const auto ahead = lanes.next(cell))
    next[slot] = static_cast<std::int16_t>(Cells::slot_of(*ahead));
  if (const auto entry = lanes.spawner(cell)) {
    spawners |= here;
    spawner_entry[slot] = static_cast<std::int16_t>(*entry);
  }
  if (lanes.is_exit(cell)) exits |= here;
  if (lanes.is_behind_fence(cell)) behind_fences |= here;
  for (const Cell diagonal : lanes.diagonals(cell)) {
    const Cell way{diagonal.column - cell.column, diagonal.row - cell.row};
    sliders[std::ranges::find(slide_directions, way) - slide_directions.begin()] |= here;
  }
}

template <int Words>
void LaneMap<Words>::sort_lanes(const Lanes& lanes, Cells cells) {
  constexpr std::size_t most_hops = 16;  // With more, going piece by piece is quicker.
  upstream.resize(Cells::slots);
  ranks_upstream.resize(fall_order.size());
  Cells merges;
  Cells turns;  // Where a piece does anything but fall down its column.
  for (const Slot slot : std::views::reverse(fall_order)) {
    const Cell cell = Cells::cell_of(slot);
    if (lanes.feeders(cell).size() > 1) merges |= Cells::of(slot);
    if (lanes.is_portal(cell) || lanes.flow(cell) != Direction::down) turns |= Cells::of(slot);
    if (next[slot] == no_slot) continue;
    upstream[next[slot]] |= upstream[slot] | Cells::of(slot);
    ranks_upstream[rank[next[slot]]] |= ranks_upstream[rank[slot]] | Ranks::of(rank[slot]);
  }
  for (const Slot end : cells) {
    if (next[end] != no_slot) continue;
    const Cells lane = upstream[end] | Cells::of(end);
    if ((lane & merges).any()) {
      tangled |= lane;
    } else if (((lane ^ (cells & Cells::column_of(end))) | (lane & turns)).any()) {
      winding |= lane;
    }
  }
  for (const Slot slot : winding)
    if (next[slot] != no_slot) onward.add(slot, next[slot]);
  if (onward.size() > most_hops) tangled |= std::exchange(winding, {});
  columns &= ~(winding | tangled);
}

template <int Words>
void LaneMap<Words>::find_scripted(const std::vector<Spawner>& entries) {
  for (const Slot slot : supplied) {
    const int entry = spawner_entry[nearest_spawner[slot]];
    if (!entries[entry].queue.empty()) queued |= Cells::of(slot);
    if (entries[entry].weights.empty()) continue;
    only_weighted_entry = weighted.none() || entry == only_weighted_entry ? entry : -1;
    weighted |= Cells::of(slot);
  }
  // Where lanes merge, any spawner may become the nearest once another is blocked.
  if (((queued | weighted) & tangled).any()) queued |= tangled;
}

template <int Words>
typename LaneMap<Words>::SlotTable LaneMap<Words>::nearest_spawners(Cells blocked) const {
  SlotTable nearest;
  nearest.fill(no_slot);
  for (const Slot slot : std::views::reverse(fall_order)) {
    if (spawners.has(slot)) nearest[slot] = static_cast<std::int16_t>(slot);
    if (blocked.has(slot)) nearest[slot] = no_slot;
    if (nearest[slot] == no_slot || next[slot] == no_slot) continue;
    std::int16_t& ahead = nearest[next[slot]];
    if (ahead == no_slot || rank[nearest[slot]] < rank[ahead]) ahead = nearest[slot];
  }
  return nearest;
}

template <int Words>
Bits<Words> LaneMap<Words>::supplied_past(Cells blocked) const {
  Cells stops = blocked;
  for (const Slot spawner : spawners)
    for (Slot slot = spawner; slot != no_slot && !stops.has(slot); slot = next[slot])
      stops.flip(slot);
  return stops ^ blocked;
}

template <int Words>
Bits<Words> LaneMap<Words>::ranks_of(Cells set) const {
  Ranks ranks;
  for (const Slot slot : set) ranks |= Ranks::of(rank[slot]);
  return ranks;
}

#define TERCET_INSTANTIATE(Words) template struct LaneMap<Words>;
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
