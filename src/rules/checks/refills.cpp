// Spawners that add nothing, and cells that no new piece reaches once all that can break is gone.
#include <algorithm>

#include "rules/checks/survey.hpp"

namespace tercet::engine::checks {
namespace {

// Where a piece could go next: by falling, sliding or riding a conveyor.
std::vector<Cell> onward(const Survey& survey, const CellFlags& cut_off, Cell cell) {
  std::vector<Cell> cells;
  for (const Cell diagonal : survey.lanes.diagonals(cell))
    if (cut_off[survey.design.index(diagonal)]) cells.push_back(diagonal);
  if (const auto ahead = survey.lanes.next(cell)) cells.push_back(*ahead);
  for (const auto& conveyor : survey.design.conveyors)
    if (const auto at = std::ranges::find(conveyor, cell); at != conveyor.end())
      cells.push_back(at + 1 == conveyor.end() ? conveyor.front() : *(at + 1));
  return cells;
}

void check_filling(Survey& survey) {
  const CellFlags cut_off = survey.lanes.cut_off(survey.lanes.ever_fixed());
  std::vector<Cell> pending = survey.cells;
  std::erase_if(pending, [&](Cell cell) { return !survey.lanes.spawner(cell); });
  CellFlags settled = survey.lanes.permanent();
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (settled[survey.design.index(cell)]) continue;
    settled.set(survey.design.index(cell));
    for (const Cell next : onward(survey, cut_off, cell)) pending.push_back(next);
  }
  std::vector<Cell> dry = survey.cells;
  std::erase_if(dry, [&](Cell cell) { return settled[survey.design.index(cell)]; });
  if (dry.empty()) return;
  const Powers& powers = survey.outlook.powers;
  const bool has_other_ways =
      survey.design.rules.swap_empty || powers.filled || powers.staged || powers.wandering;
  survey.warn("grid",
              (has_other_ways ? "No new piece can fall into " : "No new piece can fill ") +
                  list_cells(dry) + ". Add a spawner or a portal, or open a way from upstream.",
              dry.front());
}

}  // namespace

void check_refills(Survey& survey) {
  const auto& spawners = survey.design.spawners;
  if (!survey.design.rules.refill) {
    if (spawners && !spawners->empty())
      survey.warn("spawners", "No spawner adds anything, because \"rules.refill\" is off.");
    return;
  }
  for (const Cell cell : survey.cells)
    if (spawners && survey.lanes.spawner(cell) && survey.is_wall(cell))
      survey.warn("spawners[" + std::to_string(*survey.lanes.spawner(cell)) + "]",
                  "This spawner is blocked for good by " + survey.named(survey.piece(cell)) + ".",
                  cell);
  check_filling(survey);
}

}  // namespace tercet::engine::checks
