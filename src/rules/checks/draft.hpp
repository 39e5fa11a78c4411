// An outlook in the making, with what the rules for gems and those for blockers both need.
#pragma once

#include <array>

#include "rules/checks/outlook.hpp"

namespace tercet::engine::checks {

inline constexpr std::array sides{Direction::down, Direction::up, Direction::left,
                                  Direction::right};

class Draft {
 protected:
  Draft(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table);

  CellOutlook& at(Cell cell) { return outlook_.cells[design_.index(cell)]; }
  Powers& powers() { return outlook_.powers; }
  // Without covers and floors. A cell off the board holds nothing at all.
  Kinds holds(Cell cell) { return design_.contains(cell) ? at(cell).holds & ~layers_ : Kinds{}; }
  Kinds movable(Cell cell) {
    return holds(cell) && at(cell).unlocked ? holds(cell) & loose_ : Kinds{};
  }
  // The colors with which it could be in a match.
  Kinds shown(Cell cell) {
    const bool shows = holds(cell) && (at(cell).unlocked || !hidden_[design_.index(cell)]);
    return (holds(cell) & kinds::colors).only_if(shows);
  }
  // Whether the neighbor is a cell of the board that no fence shuts off.
  bool adjoins(Cell cell, Cell other) { return holds(other) && !lanes_.are_parted(cell, other); }

  void arrive(Cell cell, Kinds what) {
    at(cell).holds |= what;
    // A match that a cover hides or stops may come about when the cover goes.
    if (what & (kinds::colors | sorts_.covers)) at(cell).stirred = true;
  }
  // The script's blasts, as far as their areas are centered on the origin.
  void strike(const Script& script, Cell origin);

  const LevelDesign& design_;
  const Lanes& lanes_;
  const SpecialTable& table_;
  RowSorts sorts_;
  Kinds dealt_;
  Kinds loose_;
  Kinds layers_;  // Covers and floors.
  CellFlags on_conveyor_;
  CellFlags covered_;  // These two as the level starts.
  CellFlags hidden_;
  Outlook outlook_;

 private:
  void blast(Cell center, int columns, int rows);
  void blast(const Area& area, Cell origin);
};

}  // namespace tercet::engine::checks
