#include "rules/checks/piece_forecast.hpp"

#include <algorithm>
#include <utility>

#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {

PieceForecast::PieceForecast(const LevelDesign& design, const Lanes& lanes,
                             const SpecialTable& table)
    : Draft(design, lanes, table),
      notes_(design.grid.size()),
      always_needed_(design.pieces.size(), kinds::colors) {
  for (const Cell cell : design.cells())
    for (const Tier tier : {Tier::cover, Tier::piece, Tier::floor})
      notes_[design.index(cell)].corners[static_cast<int>(tier)] =
          corner_of(cell, tier, design).value_or(cell);
  for (const Blocker& row : design.pieces)
    drains_.push_back(row.drained_by.empty()
                          ? Kinds{}
                          : kinds_of(*parse_subject(row.drained_by, design), design));
  for (const Piece token : tokens_in(design, table))
    if (token.kind == PieceKind::blocker)
      always_needed_[token.blocker] &= colors_needed(token, design);
}

Cell PieceForecast::corner(Cell cell, int row) const {
  const Blocker& traits = design_.pieces[row];
  return traits.is_large() ? notes_[design_.index(cell)].corners[static_cast<int>(traits.kind)]
                           : cell;
}

Kinds PieceForecast::damage_things(Cell cell, Kinds things, Kinds colors) {
  Kinds damaged;
  for (const int row : each_bit(things.rows)) {
    const Kinds own = kinds::of_blocker(row);
    const Kinds matched_by = colors & colors_that_damage(design_.pieces[row]);
    const bool blasted = at(cell).blasted && (own & sorts_.blastable);
    outlook_.rows[row].matched_by |= matched_by;
    outlook_.rows[row].blasted |= blasted;
    damaged |= own.only_if(matched_by || blasted);
  }
  at(cell).removed |= damaged;
  return damaged;
}

void PieceForecast::follow_things(Cell cell) {
  wear_floors(cell);
  share_hits(cell);
  for (const int row : each_bit(at(cell).holds.rows)) {
    const Kinds own = kinds::of_blocker(row);
    if ((at(cell).removed & own) && can_lose_every_layer(row)) {
      at(cell).destroyed |= own;
      vacate(cell, own);
    }
    // The deal runs no trigger.
    if (outlook_.playable) run_triggers(cell, row);
  }
  spread(cell);
}

bool PieceForecast::could_be_bare(Cell cell) {
  const bool has_jelly = !design_.jelly.empty() && design_.jelly[design_.index(cell)] > 0;
  return at(cell).unlocked && (!has_jelly || at(cell).loses_jelly) &&
         (holds(cell) & (loose_ | kinds::nothing));
}

void PieceForecast::wear_floors(Cell cell) {
  CellOutlook& here = at(cell);
  if (here.loses_jelly) here.removed |= here.holds & sorts_.floors & sorts_.blastable;
  for (const int row : each_bit((here.holds & sorts_.buried & ~here.removed).rows))
    if (corner(cell, row) == cell &&
        std::ranges::all_of(cells_of(design_.pieces[row], cell),
                            [&](Cell part) { return could_be_bare(part); }))
      here.removed |= kinds::of_blocker(row);
}

// Something large is hit on all its cells if it is on one.
void PieceForecast::share_hits(Cell cell) {
  for (const int row : each_bit((at(cell).holds & sorts_.large).rows)) {
    CellOutlook& first = at(corner(cell, row));
    const Kinds hit = (first.removed | at(cell).removed) & kinds::of_blocker(row);
    first.removed |= hit;
    at(cell).removed |= hit;
  }
}

bool PieceForecast::can_lose_every_layer(int row) const {
  const RowOutlook& foreseen = outlook_.rows[row];
  if (design_.pieces[row].endless) return false;
  return design_.pieces[row].needs.empty() || foreseen.blasted || foreseen.drained ||
         !(always_needed_[row] & ~foreseen.matched_by);
}

void PieceForecast::vacate(Cell cell, Kinds thing) {
  if (thing & sorts_.pieces) at(cell).holds |= kinds::nothing;
  if (thing & sorts_.covers) at(cell).unlocked = true;
  if (thing & sorts_.floors) at(cell).floorless = true;
}

void PieceForecast::run_triggers(Cell cell, int row) {
  const Kinds own = kinds::of_blocker(row);
  const CellOutlook& here = at(cell);
  // What is hit on one cell may be moved to another before its effects run.
  const bool roams =
      static_cast<bool>(own & (powers().wandering | sorts_.loose.only_if(powers().moves_pieces)));
  const auto run_if = [&](Trigger trigger, Kinds rows) {
    if ((rows & own) || (roams && outlook_.rows[row].runs(trigger))) run(trigger, row, cell);
  };
  run_if(Trigger::hit, here.removed);
  run_if(Trigger::destroyed, here.destroyed);
  run_if(Trigger::turn, here.unlocked ? here.holds : sorts_.covers);
}

void PieceForecast::run(Trigger trigger, int row, Cell cell) {
  const Kinds own = kinds::of_blocker(row);
  Rows& has_run = notes_[design_.index(cell)].has_run[static_cast<int>(trigger)];
  if ((has_run & own.rows) != 0) return;
  has_run |= own.rows;
  const Script& script = effects_of(table_.triggers[row], trigger);
  if (!std::exchange(outlook_.rows[row].triggered[static_cast<int>(trigger)], true))
    powers().add(table_, script, dealt_, {}, own);
  strike(script, cell);
  for (const Effect& effect : script.effects) {
    if (effect.kind != Effect::Kind::become) continue;
    at(cell).replaced |= own.only_if(trigger != Trigger::destroyed);
    vacate(cell, own);
    for (const engine::Offer& offer : effect.offers)
      arrive(cell, kinds_of(offer, dealt_) & ~(kinds::jelly | kinds::lock));
  }
}

void PieceForecast::place(Cell cell, Kinds what) {
  if (at(cell).floorless && (holds(cell) & (loose_ | kinds::nothing)))
    arrive(cell, what & sorts_.floors);
  if (!(movable(cell) & kinds::colors)) return;
  const Kinds fixed = (sorts_.pieces & ~sorts_.loose) | sorts_.covers;
  arrive(cell, what & ~(sorts_.floors | kinds::jelly | kinds::lock) &
                   ~fixed.only_if(on_conveyor_[design_.index(cell)]));
}

void PieceForecast::spread(Cell cell) {
  for (const Direction side : sides)
    if (const Cell other = neighbor(cell, side); adjoins(cell, other))
      place(cell, at(other).holds & sorts_.spreading);
}

void PieceForecast::follow_things_across_board() {
  drain();
  carry_floors();
  change_board();
}

void PieceForecast::drain() {
  const Kinds taken = outlook_.anywhere(&CellOutlook::removed);
  for (CellOutlook& cell : outlook_.cells) {
    const Kinds exposed = cell.holds & (cell.unlocked ? kinds::any_blocker : sorts_.covers);
    for (const int row : each_bit((exposed & sorts_.drained).rows)) {
      if (!(drains_[row] & taken)) continue;
      cell.removed |= kinds::of_blocker(row);
      outlook_.rows[row].drained = true;
    }
  }
}

// A floor that has any carrier is taken to reach every cell where a gem is cleared.
void PieceForecast::carry_floors() {
  Kinds carried;
  for (const CellOutlook& cell : outlook_.cells)
    if (cell.matches || (cell.removed & kinds::gems)) carried |= cell.holds & sorts_.carried;
  for (CellOutlook& cell : outlook_.cells)
    if (cell.floorless && (cell.removed & kinds::gems)) cell.holds |= carried;
}

// A change that may run at all is taken to reach every cell that suits it.
void PieceForecast::change_board() {
  const Powers& can = powers();
  Kinds loose;
  for (const Cell cell : lanes_.fall_order()) loose |= movable(cell);
  for (const Cell cell : lanes_.fall_order()) {
    if (can.moves_pieces && movable(cell)) arrive(cell, loose);
    place(cell, can.placed | can.wandering | (can.filled & layers_));
    if (holds(cell) & kinds::nothing)
      arrive(cell, can.filled & ~(layers_ | kinds::jelly | kinds::lock));
    const Kinds wandering = at(cell).holds & can.wandering;
    if (wandering & sorts_.pieces) arrive(cell, loose & kinds::colors);
    vacate(cell, wandering & layers_);
  }
}

}  // namespace tercet::engine::checks
