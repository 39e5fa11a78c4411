// Painting the ways by which pieces come, travel and go. Gaps among the cells are left out.
#pragma once

#include <optional>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::studio {

// Each replaces those that are in its way.
void add_portal(LevelDesign& design, Portal portal);
void add_conveyor(LevelDesign& design, const std::vector<Cell>& cells);

// Each removes the whole of those that the cells touch.
void remove_portals(LevelDesign& design, const std::vector<Cell>& cells);
void remove_conveyors(LevelDesign& design, const std::vector<Cell>& cells);

// A fence stands between two cells, so the rim of the board takes none.
void set_fence(LevelDesign& design, Fence fence, bool stands);

// These two spell out the default cells only if the change needs it.
void set_exits(LevelDesign& design, const std::vector<Cell>& cells, bool is_exit);
// `entry` is a place in `spawners`; one past the end adds an entry, and none removes the spawners.
void set_spawners(LevelDesign& design, const std::vector<Cell>& cells, std::optional<int> entry);

}  // namespace tercet::studio
