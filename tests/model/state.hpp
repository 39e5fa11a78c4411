// Everything that the model knows about a game, and the parts of the rules that change it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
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

// What starts afresh with each turn, and with the deal.
struct TurnState {
  bool quiet = false;  // The deal: nothing scores, counts or fires.
  int steps = 0;
  int cleared = 0;
  std::int64_t effort = 0;  // As docs/limits.md defines it, but for steps and cleared gems.
  Grid<bool> gave_exiting_piece{};
  std::array<bool, blockers::predefined + max_own_pieces> lost_layer{};
};

struct State {
  State(const LevelDesign& level, std::uint64_t seed);

  void cover(std::string_view mechanic) { ++coverage[mechanic]; }
  void count_scans(std::size_t scans);
  // Adds one to the goals that count this.
  void count(Subject subject);
  std::vector<std::int64_t> remaining_goals() const;

  const LevelDesign& design;
  Board board;
  Lanes lanes;
  ColorStream colors;
  Generator chance;
  Grid<std::size_t> taken_from_queue{};
  std::int64_t score = 0;
  std::optional<int> moves_left;
  std::vector<std::int64_t> counted;  // For each goal.
  Status status = Status::playing;
  EndReason reason = EndReason::none;
  TurnState turn{};
  Coverage coverage{};
};

// What sets off a step, besides the matches that stand.
struct Trigger {
  std::optional<Swap> swap{};
  bool combines = false;
  Cells blasted{};
};

// deal.cpp
void color_random_gems(State& state, bool with_care);
void deal(State& state, const Cells& cells);
bool shuffle(State& state);

// fall.cpp
void fall(State& state);

// groups.cpp
struct NewSpecial {
  Cell cell{};
  Piece piece{};
};
std::vector<NewSpecial> earned_specials(const Board& board, const std::vector<Match>& matches,
                                        std::optional<Swap> swap);

// blasts.cpp
struct Hits {
  Grid<bool> matched{};
  Grid<bool> from_side{};
  Grid<bool> blasted{};
};
// Adds the blasts of `trigger` and of every special that is set off.
void fire_specials(State& state, const Trigger& trigger, Hits& hits);

// flyers.cpp
std::optional<Cell> flyer_target(State& state, const std::vector<Subject>& wanted,
                                 const Hits& hits);

// step.cpp: a step up to its fall.
void play_step(State& state, const std::vector<Match>& matches, const Trigger& trigger);

}  // namespace tercet::model
