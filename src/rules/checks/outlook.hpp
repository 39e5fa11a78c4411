// All that could ever happen on each cell, in any game without boosters, up to its win.
//
// It errs only one way: it may hold things that no game does, but what it lacks cannot happen.
// Every claim that a goal is out of reach rests on that, so a new rule must be added here too.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "rules/checks/kinds.hpp"
#include "rules/checks/powers.hpp"
#include "rules/lanes.hpp"

namespace tercet::engine::checks {

// More than a turn can have.
inline constexpr int most_steps = 100;

// Something large counts on each of its cells.
struct CellOutlook {
  Kinds holds;      // With its covers and floors.
  Kinds matches;    // The colors of the matches that cover it.
  Kinds made;       // The specials that appear on it.
  Kinds removed;    // What is cleared on it, or loses a layer, or would if it were not endless.
  Kinds destroyed;  // The rows that lose their last layer.
  Kinds replaced;   // The rows that become something else.
  Kinds leaves;     // What leaves by its exit.
  bool unlocked = false;   // It has neither a lock nor a cover.
  bool floorless = false;  // It has no floor.
  bool stirred = false;    // A piece may arrive and complete a match.
  bool blasted = false;
  bool hit = false;  // In a way that would damage a lock.
  bool loses_jelly = false;
  bool spawns = false;

  friend bool operator==(const CellOutlook&, const CellOutlook&) = default;
};

// What may happen to the things of one row of `pieces`, on any cell.
struct RowOutlook {
  Kinds matched_by;  // The colors of the matches that damage one.
  bool blasted = false;
  bool drained = false;
  std::array<bool, all_triggers.size()> triggered{};

  bool runs(Trigger trigger) const { return triggered[static_cast<int>(trigger)]; }

  friend bool operator==(const RowOutlook&, const RowOutlook&) = default;
};

// A way that a loose blocker can take, between cells by `LevelDesign::index`.
struct Passage {
  std::size_t from = 0;
  std::size_t to = 0;
  bool by_swap = false;
};

// A bit for each special, and after them for each combination, predefined ones too.
using ScriptFlags = std::bitset<2 * std::size_t{rulebook::max_combinations}>;

struct Outlook {
  std::vector<CellOutlook> cells;  // By `LevelDesign::index`.
  std::vector<RowOutlook> rows;
  std::vector<Offer> offers;  // By `Lanes::spawner`.
  std::vector<Passage> passages;
  Powers powers;
  ScriptFlags scripts_run;
  bool playable = false;  // Some swap or tap may be legal.
  bool shuffles = false;  // And so gems may be given new colors.

  Kinds anywhere(Kinds CellOutlook::* what) const;
  // The cells from which a loose blocker could get to one of `ends`, by effects too.
  CellFlags leading_to(CellFlags ends, bool with_swaps) const;
};

Outlook find_outlook(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table);

}  // namespace tercet::engine::checks
