#include "rules/pieces/traits.hpp"

#include <algorithm>

namespace tercet::engine {

bool is_elaborate(const Blocker& row) {
  return row.kind != Tier::piece || row.is_large() || row.max_layers > max_blocker_layers ||
         row.endless || row.hit_per_cell || !row.needs.empty() || !row.drained_by.empty() ||
         row.on != rulebook::Triggers{};
}

bool uses_piece_keys(const LevelDesign& design) {
  const auto is_new = [](const Blocker& row) {
    return is_elaborate(row) || !row.family.empty() || row.stops_lines;
  };
  const auto is_usual = [](const Goal& goal) { return goal.measure == Goal::Measure::usual; };
  const auto cools = [](const Spawner& spawner) { return !spawner.cooldowns.empty(); };
  return std::ssize(design.pieces) > rows_of_version_1 ||
         std::ranges::any_of(design.pieces, is_new) ||
         !std::ranges::all_of(design.goals, is_usual) || !design.fences.empty() ||
         !design.budget.empty() ||
         (design.spawners && std::ranges::any_of(*design.spawners, cools));
}

const std::vector<Piece>& tokens_of(Tier tier, const LevelDesign& design) {
  if (tier == Tier::piece) return design.grid;
  return tier == Tier::cover ? design.covers : design.floors;
}

std::vector<Cell> cells_of(const Blocker& row, Cell corner) {
  std::vector<Cell> cells;
  for (int down = 0; down < row.height; ++down)
    for (int right = 0; right < row.width; ++right)
      cells.push_back({corner.column + right, corner.row + down});
  return cells;
}

std::optional<Cell> corner_of(Cell cell, Tier tier, const LevelDesign& design) {
  const std::vector<Piece>& tokens = tokens_of(tier, design);
  if (tokens.empty() || tokens[design.index(cell)].kind != PieceKind::part) return cell;
  for (int row = cell.row; row >= 0; --row) {
    for (int column = cell.column; column >= 0; --column) {
      const Piece piece = tokens[design.index({column, row})];
      if (piece.kind != PieceKind::blocker) continue;
      const Blocker& traits = design.pieces[piece.blocker];
      if (column + traits.width > cell.column && row + traits.height > cell.row)
        return Cell{column, row};
    }
  }
  return std::nullopt;
}

Piece whole_piece_on(Cell cell, Tier tier, const LevelDesign& design) {
  const std::vector<Piece>& tokens = tokens_of(tier, design);
  if (tokens.empty()) return {};
  return tokens[design.index(corner_of(cell, tier, design).value_or(cell))];
}

bool is_fenced(Cell one, Cell other, const LevelDesign& design) {
  return std::ranges::any_of(design.fences, [&](Fence fence) {
    return fence == Fence{one, other} || fence == Fence{other, one};
  });
}

}  // namespace tercet::engine
