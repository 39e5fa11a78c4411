// What every check reads, and the list that it adds to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/checks/ledger.hpp"
#include "rules/checks/outlook.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/game.hpp"
#include "tercet/result.hpp"

namespace tercet::engine::checks {

struct Survey {
  Survey(const Level& level, const Lanes& level_lanes);

  void warn(std::string key, std::string message, std::optional<Cell> cell = {});
  void warn(const Goal& goal, std::string message, std::optional<Cell> cell = {});
  // Warns that the goal is out of reach. Returns true.
  bool refute(const Goal& goal, const std::string& cause, std::optional<Cell> cell = {});

  // For a cell of a large piece, that piece.
  Piece piece(Cell cell) const { return whole_piece_on(cell, Tier::piece, design); }
  bool is_covered(Cell cell) const { return whole_piece_on(cell, Tier::cover, design) != Piece{}; }
  int jelly(Cell cell) const { return design.jelly.empty() ? 0 : design.jelly[design.index(cell)]; }
  int locks(Cell cell) const { return design.locks.empty() ? 0 : design.locks[design.index(cell)]; }
  bool is_wall(Cell cell) const { return lanes.permanent()[design.index(cell)]; }
  const CellOutlook& at(Cell cell) const { return outlook.cells[design.index(cell)]; }
  Kinds kinds(Subject subject) const { return kinds_of(subject, design); }
  // The same, with jelly and locks.
  Kinds goods(Subject subject) const;
  // None if the subject is not a single row.
  const Blocker* blocker(Subject subject) const;
  // Whether it names only pieces that leave by an exit.
  bool exits(Subject subject) const { return kinds(subject) && !(kinds(subject) & ~sorts.exiting); }

  // In quotes.
  std::string named(Subject subject) const;
  std::string named(Piece token) const;

  const LevelDesign& design;
  const Lanes& lanes;
  std::vector<Cell> cells;  // Without gaps, in reading order.
  SpecialTable table;
  RowSorts sorts;
  Outlook outlook;
  Kinds held;  // All that any cell may hold.
  Ledger ledger;
  Kinds leaving_kin;        // The rows that always become a member of their family as they go.
  std::vector<Game> deals;  // Samples, the same each time. They show things, but prove nothing.
  std::vector<Problem> warnings;
};

// "a1, a2 or a3", cut short if there are many.
std::string list_cells(const std::vector<Cell>& cells);

// Spawners that add nothing, and cells that nothing fills.
void check_refills(Survey& survey);
// Warns if it can prove that no game meets the goal. Returns whether it has given the cause.
bool check_reach(Survey& survey, const Goal& goal);
// Parts of that, for a goal in `pieces` of which none can count, and for a goal to fill the board.
bool check_whole_pieces(Survey& survey, const Goal& goal);
bool check_fill(Survey& survey, const Goal& goal);
// The rows that may count for a goal in `pieces`.
Kinds counted_when_gone(const Survey& survey);
// Pieces that the goal wants at an exit, and that get there too early or not by falling. Returns
// whether that is all there is to say about the goal.
bool check_ways_out(Survey& survey, const Goal& goal);
// A goal that the deal meets, or leaves too little for. `goal` is one of `design.goals` itself.
void check_dealt_goal(Survey& survey, const Goal& goal);
void check_first_position(Survey& survey);
void check_needed_colors(Survey& survey);
// Triggers that this board or this move limit never lets run.
void check_triggers(Survey& survey);

}  // namespace tercet::engine::checks
