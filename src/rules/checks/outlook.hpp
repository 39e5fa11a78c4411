// All that could ever happen on each cell, in any game without boosters, up to its win.
//
// It errs only one way: it may hold things that no game does, but what it lacks cannot happen.
// Every claim that a goal is out of reach rests on that, so a new rule must be added here too.
#pragma once

#include <vector>

#include "rules/checks/kinds.hpp"
#include "rules/checks/powers.hpp"
#include "rules/lanes.hpp"

namespace tercet::engine::checks {

// More than a turn can have.
inline constexpr int most_steps = 100;

struct CellOutlook {
  Kinds holds = 0;
  Kinds matches = 0;  // The colors of the matches that cover it.
  Kinds made = 0;     // The specials that appear on it.
  Kinds removed = 0;  // What is cleared on it, or loses a layer.
  Kinds leaves = 0;   // What leaves by its exit.
  bool unlocked = false;
  bool stirred = false;  // A piece may arrive and complete a match.
  bool blasted = false;
  bool hit = false;  // In a way that would damage a lock.
  bool loses_jelly = false;
  bool spawns = false;

  friend bool operator==(const CellOutlook&, const CellOutlook&) = default;
};

// A way that a loose blocker can take, between cells by `LevelDesign::index`.
struct Passage {
  std::size_t from = 0;
  std::size_t to = 0;
  bool by_swap = false;
};

struct Outlook {
  std::vector<CellOutlook> cells;  // By `LevelDesign::index`.
  std::vector<Offer> offers;       // By `Lanes::spawner`.
  std::vector<Passage> passages;
  Powers powers;
  bool playable = false;  // Some swap or tap may be legal.
  bool shuffles = false;  // And so gems may be given new colors.

  Kinds anywhere(Kinds CellOutlook::* what) const;
  // The cells from which a loose blocker could get to one of `ends`, by effects too.
  CellFlags leading_to(CellFlags ends, bool with_swaps) const;
};

Outlook find_outlook(const LevelDesign& design, const Lanes& lanes);

}  // namespace tercet::engine::checks
