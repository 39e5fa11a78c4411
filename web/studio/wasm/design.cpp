#include "design.hpp"

#include <algorithm>
#include <iterator>

#include "format/level_json.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/json.hpp"

namespace tercet::studio {

int layers_at(const LevelDesign& design, const std::vector<int>& cover, Cell cell) {
  return cover.empty() ? 0 : cover[design.index(cell)];
}

bool can_lock(const LevelDesign& design, Cell cell) {
  if (engine::whole_piece_on(cell, Tier::cover, design) != Piece{}) return false;
  const Piece piece = engine::whole_piece_on(cell, Tier::piece, design);
  return piece.kind == PieceKind::gem ||
         (piece.kind == PieceKind::blocker && !design.pieces[piece.blocker].permanent());
}

std::vector<Piece>& tokens_in(LevelDesign& design, Tier tier) {
  if (tier == Tier::piece) return design.grid;
  return tier == Tier::cover ? design.covers : design.floors;
}

void remove_whole(LevelDesign& design, Tier tier, Cell cell) {
  std::vector<Piece>& tokens = tokens_in(design, tier);
  if (tokens.empty()) return;
  std::vector<Cell> cells{cell};
  const Piece whole = engine::whole_piece_on(cell, tier, design);
  if (whole.kind == PieceKind::blocker && design.pieces[whole.blocker].is_large()) {
    const std::optional<Cell> corner = engine::corner_of(cell, tier, design);
    cells = design.cells();
    std::erase_if(cells,
                  [&](Cell each) { return engine::corner_of(each, tier, design) != corner; });
  }
  for (const Cell each : cells)
    tokens[design.index(each)] = tier == Tier::piece ? Piece::gem(Color::random) : Piece{};
}

void drop_lost_cells(LevelDesign& design) {
  const auto lost = [&](Cell cell) { return !is_cell(design, cell); };
  if (design.spawners) {
    // An entry without cells would stand for the start of every lane.
    std::erase_if(*design.spawners, [&](const Spawner& spawner) {
      return !spawner.cells.empty() && std::ranges::all_of(spawner.cells, lost);
    });
    for (Spawner& spawner : *design.spawners) std::erase_if(spawner.cells, lost);
  }
  if (design.exits) std::erase_if(*design.exits, lost);
  std::erase_if(design.portals,
                [&](Portal portal) { return lost(portal.from) || lost(portal.to); });
  std::erase_if(design.fences, [&](Fence fence) { return lost(fence.one) || lost(fence.other); });
  for (std::vector<Cell>& loop : design.conveyors) std::erase_if(loop, lost);
  std::erase_if(design.conveyors, [](const std::vector<Cell>& loop) { return loop.size() < 2; });
}

void drop_blank_layers(LevelDesign& design, const LevelDesign& before) {
  const auto drop = [](auto& layer, const auto& old, auto blank) {
    if (layer != old && std::ranges::count(layer, blank) == std::ssize(layer)) layer.clear();
  };
  drop(design.jelly, before.jelly, 0);
  drop(design.locks, before.locks, 0);
  drop(design.covers, before.covers, Piece{});
  drop(design.floors, before.floors, Piece{});
  drop(design.flow, before.flow, Direction::down);
}

std::optional<LevelDesign> drawable_design(std::string_view text) {
  const auto json = format::parse_json(text, {max_level_bytes, max_json_depth});
  if (!json) return std::nullopt;
  LevelDesign design = format::design_from_json({&*json}).design;
  if (design.grid.empty()) return std::nullopt;
  drop_lost_cells(design);
  return design;
}

}  // namespace tercet::studio
