// Turns what the rules do into events, and keeps the tracker's ids in step.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/events/cell_map.hpp"
#include "rules/events/goal_ledger.hpp"
#include "rules/events/path_book.hpp"
#include "tercet/game.hpp"

namespace tercet::engine {

// It reads pieces from the game itself. So the rules report a hit or a removal just before they
// carry it out, and anything else just after.
class Recorder {
 public:
  Recorder(const Game& game, Tracker& tracker, std::vector<Event>& events, Cause cause);

  void swapped(Swap swap);
  void counted_moves();
  void began_step(int step);
  // A `factor` of 0 is for matches that only stand there.
  void matched(const std::vector<Match>& matches, int factor);

  void combined(Cell cell, Cell center, bool counts_as_fired);
  void transformed(Cell cell);
  void fired(Cell cell);
  void blasted(Shape shape, Cell source, Cell center, std::vector<Cell> cells);
  void blasted_color(Cell source, Color color, std::vector<Cell> cells);

  void unlocked(Cell cell, int points);
  void chipped(Cell cell, int points);
  void cleared(Cell cell, int points);
  void thinned_jelly(Cell cell, int points);
  void made_special(Cell cell);

  // A fall's events wait for `rested`, when its new gems have colors.
  void fell(Cell from, Cell to);
  void entered(Cell spawner, Cell to);
  void slid(Cell from, Cell to);
  void left(Cell cell);
  void rested();

  // Pieces that all moved at once.
  void carried(EventKind kind, std::span<const Swap> trips);
  void removed(Cell cell);
  void placed(Cell cell);
  void spread(Cell parent, Cell cell);
  void burned(Cell cell);

  void found_no_moves();
  void began_finale();
  void paid_bonus(std::int64_t points);
  void ended();

 private:
  // When and why this step first reached a cell.
  struct Reach {
    int wave = 0;
    Cause cause = Cause::match;
  };

  Event& add(EventKind kind, std::int64_t points = 0);
  Event& add_piece(EventKind kind, Cell cell, std::int64_t points = 0);
  Event& add_hit(EventKind kind, Cell cell, int points);
  Event& add_new_piece(EventKind kind, Cell cell);
  void add_trip(PathBook::Trip trip);
  void find_groups(const std::vector<Match>& matches);
  void reach(Cell cell, Reach how);
  void count_as_fired(Event& event);
  PieceId& id(Cell cell);

  const Game& game_;
  Tracker& tracker_;
  std::vector<Event>& events_;
  GoalLedger ledger_;
  PathBook paths_;
  Cause cause_;  // Of the events that have no closer one.
  int step_ = 0;
  CellMap<std::optional<Reach>> reached_;
  CellMap<std::optional<int>> group_of_;
  std::vector<std::vector<Cell>> groups_;
  Reach firing_;  // Of the blast that comes next.
};

}  // namespace tercet::engine
