// The outlook's rules for pieces, covers and floors: how they wear, go, act and arrive.
#pragma once

#include <array>
#include <vector>

#include "rules/checks/draft.hpp"

namespace tercet::engine::checks {

class PieceForecast : protected Draft {
 protected:
  PieceForecast(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table);

  // Hits those of `things` that the cell's blasts, or matches of `colors`, damage. Returns them.
  Kinds damage_things(Cell cell, Kinds things, Kinds colors);
  // All else that happens to the things on the cell, and all that they do.
  void follow_things(Cell cell);
  // What knows no distance: drains, carried floors and changes.
  void follow_things_across_board();

 private:
  Cell corner(Cell cell, int row) const;
  bool could_be_bare(Cell cell);
  bool can_lose_every_layer(int row) const;

  void wear_floors(Cell cell);
  void share_hits(Cell cell);
  void vacate(Cell cell, Kinds thing);
  void run_triggers(Cell cell, int row);
  void run(Trigger trigger, int row, Cell cell);
  void spread(Cell cell);
  // As `place` would.
  void place(Cell cell, Kinds what);

  void drain();
  void carry_floors();
  void change_board();

  struct CellNotes {
    std::array<Cell, 3> corners{};                    // By `Tier`. Nothing large ever moves.
    std::array<Rows, all_triggers.size()> has_run{};  // A second run would add nothing.
  };
  std::vector<CellNotes> notes_;
  std::vector<Kinds> drains_;         // By row.
  std::vector<Kinds> always_needed_;  // By row: the colors that each of its tokens needs.
};

}  // namespace tercet::engine::checks
