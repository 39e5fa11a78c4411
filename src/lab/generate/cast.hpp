// Which of a rulebook's own pieces and specials take the parts that the generator draws. They are
// chosen by their traits. Without any, nothing here rolls the dice.
#pragma once

#include <optional>
#include <vector>

#include "lab/generate/sketch.hpp"

namespace tercet::drawing {

// The rules, pieces, specials, colors and spawners of the rulebook, on a board of random gems.
LevelDesign blank_design(const LevelDesign& rulebook, int width, int height);

// Whether it deals other colors than a level does by default.
bool sets_colors(const LevelDesign& rulebook);

// A rulebook's matches make what it says, so only a level without one may turn flyers on.
bool may_have_flyers(const LevelDesign& rulebook);

// Mostly gives the part of each predefined blocker to an own one that behaves like it.
void cast_blockers(Sketch& sketch);

// The specials that suit a grid: those that matches make, and that wait for the player.
std::vector<Piece> gifts(const LevelDesign& design);

// A goal on one of the own specials, families or counters, with its count still to be set.
std::optional<Goal> pick_own_goal(Sketch& sketch);
// Whether it counts something of the rulebook's.
bool is_own_goal(const Goal& goal);

}  // namespace tercet::drawing
