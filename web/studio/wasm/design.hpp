// Designs as an editor holds them: often with errors, but always safe to draw.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "play/cells.hpp"
#include "tercet/level.hpp"

namespace tercet::studio {

using play::flow_at;
using play::is_cell;

// 0 where the level has no such layer.
int layers_at(const LevelDesign& design, const std::vector<int>& cover, Cell cell);

bool can_lock(const LevelDesign& design, Cell cell);

// `grid`, `covers` or `floors`.
std::vector<Piece>& tokens_in(LevelDesign& design, Tier tier);
// Removes the cell's piece, cover or floor from all its cells. Random gems take a piece's place.
void remove_whole(LevelDesign& design, Tier tier, Cell cell);

// Takes cells that are gaps or off the board out of spawners, exits, portals, fences and conveyors.
void drop_lost_cells(LevelDesign& design);
// Removes a key such as `jelly` if it says nothing now, but did in `before`, or was not there.
void drop_blank_layers(LevelDesign& design, const LevelDesign& before);

// As much of a text as can be read, without lost cells. None if it has no whole grid.
std::optional<LevelDesign> drawable_design(std::string_view text);

}  // namespace tercet::studio
