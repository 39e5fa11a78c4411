// Everything that the model knows about a game, and the parts of the rules that change it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/board.hpp"
#include "model/chance.hpp"
#include "model/lanes.hpp"

namespace tercet::model {

inline constexpr int first_calm_step = 50;
inline constexpr int last_step = 99;

// How often each mechanic came into play, so that a test can tell what a run covered.
using Coverage = std::map<std::string_view, std::int64_t>;

// A trigger's strike, which lands in the next step.
struct HeldStrike {
  const Effect* effect = nullptr;
  Cells origin{};
  const Blocker* row = nullptr;
};

// What starts afresh with each turn, and with the deal.
struct TurnState {
  bool quiet = false;  // The deal: nothing scores, counts or fires.
  int steps = 0;
  int cleared = 0;
  std::int64_t effort = 0;  // As docs/limits.md defines it, but for steps and cleared gems.
  Grid<bool> gave_exiting_piece{};
  // The blockers that lost a layer, and the specials that were cleared, with their families.
  std::set<std::string> names_hit{};
  // The gems, firings and layers that drains count, by color, name and family.
  std::map<std::string, int> taken_in_step{};
  std::vector<HeldStrike> held{};
  std::set<Cell> new_large_pieces{};  // By their corners.
};

struct State {
  State(const LevelDesign& level, std::uint64_t seed);

  void cover(std::string_view mechanic) { ++coverage[mechanic]; }
  void count_scans(std::size_t scans);
  // Work that counts only on a level with a rulebook.
  void count_rulebook_scans(std::size_t scans);
  // With the step's multiplier.
  void score_in_step(std::int64_t points);
  void note_hit(const std::string& name, const std::string& family);
  // Adds one to the goals that count this.
  void count(Subject subject);
  // Adds to the goals of that measure that name the row or its family.
  void count_row(const Blocker& row, Goal::Measure measure, int amount);
  // Does nothing for a plain gem.
  void count_as_fired(Piece piece);
  std::vector<std::int64_t> remaining_goals() const;
  bool has_budget_for(Piece piece) const;
  void spend_budget_on(Piece piece);

  const LevelDesign& design;
  bool has_rulebook;
  Board board;
  Lanes lanes;
  ColorStream colors;
  Generator chance;
  Grid<std::size_t> taken_from_queue{};
  std::int64_t score = 0;
  std::optional<int> moves_left;
  std::int64_t moves_spent = 0;
  std::vector<std::int64_t> counted;  // For each goal.
  std::map<std::string, std::int64_t> counters{};
  std::map<std::string, int> budgets{};  // What is left of each.
  // For each entry of `spawners`, the moves that each of its cooldowns still has to run.
  std::vector<std::map<std::string, int>> cooldowns{};
  std::map<int, Color> digit_colors{};
  Status status = Status::playing;
  EndReason reason = EndReason::none;
  TurnState turn{};
  Coverage coverage{};
};

// Whether a goal to fill the board with that floor, or family of floors, still needs the cell.
bool lacks_floor(const Board& board, Cell cell, Subject subject);

// Two pieces that combine. The one that was dragged or tapped is on the destination.
struct Pair {
  Cell destination{};
  Cell other{};
};

struct UsedBooster {
  Cell cell{};
  const rulebook::Booster* own = nullptr;  // Null for the hammer.
};

// What sets off a step, besides the matches that stand, and the specials and strikes that wait.
struct Trigger {
  bool makes_step() const { return combined || tapped_group || booster || !fired.empty(); }

  std::optional<Swap> swap{};
  std::optional<Pair> combined{};
  std::optional<Cell> tapped_group{};
  std::optional<UsedBooster> booster{};
  Cells fired{};  // By a tap, a swap or the finale.
};

// deal.cpp
void choose_digit_colors(State& state);
Piece without_digit(const State& state, Piece piece);
void color_random_gems(State& state, bool with_care);
void deal(State& state, const Cells& cells);
bool shuffle(State& state);

// fall.cpp
void fall(State& state);

// step.cpp: a step up to its fall.
void play_step(State& state, const std::vector<Match>& matches, const Trigger& trigger);

// triggers.cpp: whether they changed the board or held a strike.
bool run_turn_triggers(State& state);

}  // namespace tercet::model
