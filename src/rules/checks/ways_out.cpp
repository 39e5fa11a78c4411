// Whether the pieces that a goal wants at an exit can get to one, and not too early.
#include "rules/checks/stock.hpp"
#include "rules/checks/survey.hpp"

namespace tercet::engine::checks {
namespace {

bool is_fixed(const Survey& survey, Cell cell) {
  const Piece piece = survey.piece(cell);
  return survey.locks(cell) > 0 || survey.is_covered(cell) ||
         (piece.kind == PieceKind::blocker && !survey.design.pieces[piece.blocker].loose);
}

// Whether the first fall of every deal brings a piece from here to rest on an exit.
bool drops_out(const Survey& survey, Cell cell) {
  const Lanes& lanes = survey.lanes;
  const auto is_empty = [&](Cell part) {
    return survey.piece(part).kind == PieceKind::empty && !survey.is_covered(part);
  };
  const bool is_spawned = is_empty(cell);
  while (lanes.next(cell) && is_empty(*lanes.next(cell))) {
    cell = *lanes.next(cell);
    // Another piece might get there first.
    if (lanes.feeders(cell).size() > 1 || (is_spawned && lanes.spawner(cell))) return false;
  }
  for (auto below = lanes.next(cell); below && !is_fixed(survey, *below);
       below = lanes.next(*below))
    if (is_empty(*below)) return false;
  return lanes.is_exit(cell);
}

bool is_first_in_queue(const Survey& survey, Cell cell, Wanted wanted) {
  if (survey.piece(cell).kind != PieceKind::empty || !survey.lanes.feeders(cell).empty())
    return false;
  if (!survey.at(cell).spawns || !survey.design.spawners) return false;
  const auto& queue = (*survey.design.spawners)[*survey.lanes.spawner(cell)].queue;
  return !queue.empty() && amount_in(survey, queue.front(), wanted) > 0;
}

// Returns whether any piece leaves.
bool check_leaving_in_deal(Survey& survey, Wanted wanted) {
  const std::size_t before = survey.warnings.size();
  for (const Cell cell : survey.cells) {
    const bool written = amount_in(survey, survey.piece(cell), wanted) > 0;
    if (!written && !is_first_in_queue(survey, cell, wanted)) continue;
    if (is_fixed(survey, cell) || !drops_out(survey, cell)) continue;
    survey.warn("grid",
                written ? "This piece leaves during the deal, which counts for no goal. Move it "
                          "upstream."
                        : "The first piece of this spawner's queue leaves during the deal, which "
                          "counts for no goal. Fill the cells below it, or queue gems before it.",
                cell);
  }
  return survey.warnings.size() > before;
}

}  // namespace

bool check_ways_out(Survey& survey, const Goal& goal) {
  const Wanted wanted = wanted_by(survey, goal);
  const bool leaves_early = check_leaving_in_deal(survey, wanted);
  if (!survey.outlook.playable) return leaves_early && goal.count;

  // Unless the goal counts exits, a piece that breaks is as good as one that leaves.
  const bool counts_exits = goal.count && goal.measure == Goal::Measure::usual;
  CellFlags ends;
  for (const Cell cell : survey.cells) {
    const CellOutlook& here = survey.at(cell);
    const Kinds broken = here.destroyed | here.replaced.only_if(!goal.count);
    if ((here.leaves | broken.only_if(!counts_exits)) & wanted.kinds)
      ends.set(survey.design.index(cell));
  }
  const CellFlags by_falling = survey.outlook.leading_to(ends, false);
  const CellFlags by_any_way = survey.outlook.leading_to(ends, true);

  std::vector<Cell> stranded;
  std::int64_t can_leave = 0;
  bool one_stays = false;
  for (const Cell cell : survey.cells) {
    const std::size_t index = survey.design.index(cell);
    const std::int64_t written = written_on(survey, cell, wanted);
    const std::int64_t amount = written + spawned_on(survey, cell, wanted);
    if (amount > 0 && !by_falling[index]) stranded.push_back(cell);
    if (by_any_way[index]) can_leave += amount;
    one_stays = one_stays || (written > 0 && !by_any_way[index]);
  }
  if (is_renewed(survey, goal.subject) && ends.any()) can_leave = endless;
  // What only effects bring has no cell to be told of.
  if (goal.count && stranded.empty() && ends.none())
    return survey.refute(
        goal, "no " + survey.named(goal.subject) + " can get to an exit. Give it a way to one.");
  const bool out_of_reach = goal.count ? can_leave < *goal.count : one_stays;

  const std::string start =
      "No fall or slide takes " + survey.named(goal.subject) + " from here to an exit";
  const std::string sealed = start + ", and nothing else can" +
                             (out_of_reach ? ", so the goal is out of reach" : "") +
                             ". Give it a way to an exit, through cells that can be cleared.";
  for (const Cell cell : stranded)
    survey.warn(
        "grid",
        by_any_way[survey.design.index(cell)] ? start + ". Only swaps could get it out." : sealed,
        cell);
  return out_of_reach || (leaves_early && goal.count);
}

}  // namespace tercet::engine::checks
