#include "rules/checks/draft.hpp"

#include <algorithm>

#include "rules/pieces/traits.hpp"

namespace tercet::engine::checks {

Draft::Draft(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table)
    : design_(design),
      lanes_(lanes),
      table_(table),
      sorts_(design),
      dealt_(dealt_colors(design)),
      loose_(kinds::gems | sorts_.loose),
      layers_(sorts_.covers | sorts_.floors) {
  for (const auto& conveyor : design.conveyors)
    for (const Cell cell : conveyor) on_conveyor_.set(design.index(cell));
  outlook_.cells.resize(design.grid.size());
  outlook_.rows.resize(design.pieces.size());
  for (const Cell cell : design.cells()) {
    const auto written = [&](Tier tier) {
      return kinds_of(whole_piece_on(cell, tier, design), dealt_);
    };
    const std::size_t index = design.index(cell);
    const Kinds cover = written(Tier::cover) & sorts_.covers;
    const Kinds floor = written(Tier::floor) & sorts_.floors;
    covered_[index] = static_cast<bool>(cover);
    hidden_[index] = static_cast<bool>(cover & sorts_.hiding);
    at(cell).holds = written(Tier::piece) | floor;
    arrive(cell, cover);
    at(cell).unlocked = !cover && (design.locks.empty() || design.locks[index] == 0);
    at(cell).floorless = !floor;
  }
}

void Draft::strike(const Script& script, Cell origin) {
  if (powers().blasts_anywhere) return;
  for (const Effect& effect : script.effects)
    if (effect.is_strike()) blast(table_.areas[effect.area], origin);
}

void Draft::blast(Cell center, int columns, int rows) {
  const int last_column = std::min(center.column + columns, design_.width - 1);
  const int last_row = std::min(center.row + rows, design_.height - 1);
  for (int row = std::max(center.row - rows, 0); row <= last_row; ++row)
    for (int column = std::max(center.column - columns, 0); column <= last_column; ++column)
      at({column, row}).blasted = true;
}

void Draft::blast(const Area& area, Cell origin) {
  if (area.rows > 0) blast(origin, max_side, area.rows / 2);
  if (area.columns > 0) blast(origin, area.columns / 2, max_side);
  if (area.box > 0) blast(origin, area.box / 2, area.box / 2);
  for (const Direction side : sides)
    if (const Cell other = neighbor(origin, side); area.beside && adjoins(origin, other))
      at(other).blasted = true;
  for (const Cell offset : area.offsets)
    if (const Cell cell{origin.column + offset.column, origin.row + offset.row};
        design_.contains(cell))
      at(cell).blasted = true;
}

}  // namespace tercet::engine::checks
