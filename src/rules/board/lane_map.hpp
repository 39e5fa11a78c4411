// A level's lanes as masks and tables. Each lane falls in the fastest way that its form allows.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/board/hops.hpp"
#include "rules/lanes.hpp"

namespace tercet::engine {

// The directions of slides, in their order of precedence, as {right, down}.
inline constexpr std::array<Cell, 4> slide_directions{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

template <int Words>
struct LaneMap {
  using Cells = Bits<Words>;
  using Ranks = Bits<Words>;  // A set of cells in which bit n is the nth in fall order.
  using SlotTable = std::array<std::int16_t, Cells::slots>;

  LaneMap(const LevelDesign& design, const Lanes& lanes);

  // For each cell, the nearest spawner that reaches it past none of `blocked`, or `no_slot`.
  SlotTable nearest_spawners(Cells blocked) const;
  // The cells for which there is one.
  Cells supplied_past(Cells blocked) const;
  Ranks ranks_of(Cells set) const;

  // Each cell is in one of these three.
  Cells columns;  // Its lane is one whole column that flows down.
  Cells winding;  // Its lane is another single line of cells, through turns and portals.
  Cells tangled;  // Its lane merges with others, or there are too many kinds of jump.

  Cells gaps;  // Those with a cell somewhere below.
  Cells spawners;
  Cells supplied;                // While nothing is fixed.
  bool is_fed_from_top = false;  // All lanes are columns, and none has a second spawner.
  Cells queued;                  // The cells that a spawner with a queue may fill.
  Cells weighted;                // The same for one with weights.
  int only_weighted_entry = -1;  // If that is the same entry for all of them.
  Cells exits;
  Cells behind_fences;
  std::array<Cells, 4> sliders;  // The cells that may slide in each of `slide_directions`.
  Hops<Words> onward;            // Takes each winding cell to the next.

  std::vector<Slot> fall_order;
  SlotTable rank{};           // In fall order.
  SlotTable next{};           // Or `no_slot`.
  SlotTable spawner_entry{};  // In `LevelDesign::spawners`, if the cell is a spawner.
  SlotTable nearest_spawner{};
  // The cells upstream of each, by slot and by rank. Empty in a level without flow or portals.
  std::vector<Cells> upstream;
  std::vector<Ranks> ranks_upstream;

 private:
  void add_cell(const Lanes& lanes, Cell cell);
  void sort_lanes(const Lanes& lanes, Cells cells);
  void find_scripted(const std::vector<Spawner>& entries);
};

// Whether the level has a portal, a fence, or any flow but down.
bool has_own_lanes(const LevelDesign& design);

}  // namespace tercet::engine
