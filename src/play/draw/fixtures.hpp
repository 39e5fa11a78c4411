// What is built into a board: conveyors, flow, portals, spawners, exits and fences.
#pragma once

#include <functional>

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"

namespace tercet::play {

/// Under jelly and pieces. `shift` is how far the belts have moved, in cells.
void draw_belts(DrawList& list, const BoardLayout& board, const LevelDesign& design, double shift);
/// The arrows of flow and conveyors: over jelly, under pieces.
void draw_flow(DrawList& list, const BoardLayout& board, const LevelDesign& design, double shift);
/// Fences, and the edges through which pieces come and go, over the pieces.
void draw_gates(DrawList& list, const BoardLayout& board, const Level& level);
/// The same for a design that is not yet a level.
using CellTest = std::function<bool(Cell)>;
void draw_gates(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                const CellTest& is_spawner, const CellTest& is_exit);

}  // namespace tercet::play
