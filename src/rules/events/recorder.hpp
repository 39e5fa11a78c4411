// Turns what the rules report into events.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "rules/events/cell_map.hpp"
#include "rules/events/follower.hpp"
#include "rules/events/path_book.hpp"
#include "rules/events/scoreboard.hpp"
#include "tercet/game.hpp"

namespace tercet::engine {

// The rules report each thing just after they do it, and it reads the outcome from the game.
class Recorder final : public Follower {
 public:
  Recorder(const Game& game, Tracker& tracker, Cause cause);
  std::vector<Event> finish() &&;

  void moved(Motion motion, std::span<const Trip> trips) override;
  void entered(std::span<const Trip> trips) override;
  void arrived(Arrival arrival, Cell cell, Cell parent) override;

  void tapped(Cell cell);
  void counted_moves();
  void began_step(int step);
  // Groups are numbered from 0 in the order in which they are reported.
  void grouped(std::vector<Cell> cells);
  void matched(const Match& match, int group);

  void combined(Cell cell, Cell center);
  // The special is to fire without a hit.
  void set_off(Cell cell, Cause cause);
  void transformed(Cell cell, Cell source, bool flown);
  void fired(Cell cell);
  // The next flyer was sent earlier, from that cell.
  void launched(Cell source);
  // The next strike was held by a piece of that row.
  void released(Cell corner, int row);
  void blasted(Shape shape, Cell source, Cell center, std::vector<Cell> cells, bool flown);
  void blasted_color(Cell source, Cell center, Color color, std::vector<Cell> cells, bool flown);

  // Matches and firings score and count only once the step's chain has ended.
  void paid_match(int number);
  void paid_firing(Cell cell);
  void unlocked(Cell cell);
  void damaged(Cell cell, Piece before);
  void thinned_jelly(Cell cell);
  // An object has lost a layer: to a hit, unless there is another cause.
  void wore(Cell corner, Piece before, std::optional<Cause> cause);
  // A destroyed object counts only after its triggers.
  void paid_piece(Cell corner, Tier tier);

  void began_changes();
  // `kind` is `jelly` or `lock`.
  void laid(EventKind kind, Cell cell);
  void laid(Cell corner, Piece cover_or_floor);
  void counted(Cell cell, int counter, int count);
  void ended_changes();

  // A fall's events wait for `rested`, when its new gems have colors.
  void left(Cell cell, Piece piece);
  void rested();

  void removed(Cell cell, Piece piece);
  void burned(Cell cell);
  void found_no_moves();
  void began_finale();
  void paid_bonus();
  void ended();

 private:
  // When and why this step first reached a cell.
  struct Reach {
    int wave = 0;
    Cause cause = Cause::match;
  };

  Event& add(EventKind kind);
  Event& add_piece(EventKind kind, Cell cell);
  Event& add_hit(EventKind kind, Cell cell);
  Event& add_blocker(EventKind kind, Cell corner, Piece blocker);
  void forget(const Event& gone);
  void add_journey(PathBook::Journey journey);
  void hold_credit(EventKind kind, PieceId piece);
  void reach(Cell cell, Reach how);
  Reach next_blast(Cell source, bool flown) const;

  const Game& game_;
  std::vector<Event> events_;
  Scoreboard scoreboard_;
  PathBook paths_;
  std::vector<Event> held_;  // The points and goals of this fall's spawns and exits.
  Cause cause_;              // Of the events that have no closer one.
  Cause cause_before_changes_ = Cause::turn;
  int step_ = 0;
  int last_wave_ = 0;           // Of this step's blasts so far.
  std::size_t step_start_ = 0;  // In `events_`.
  CellMap<std::optional<Reach>> reached_;
  CellMap<std::size_t> firings_;  // The event in which the special on each cell went off.
  std::vector<std::vector<Cell>> groups_;
  Reach firing_;  // Of the blast that comes next.
};

}  // namespace tercet::engine
