// What a special is, whether the level defines it or the rules do.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::model {

using rulebook::Area;
using rulebook::AreaPart;
using rulebook::Effect;
using rulebook::Effects;

// The predefined lines are named "-" and "|" here.
const rulebook::OwnSpecial& traits_of(const LevelDesign& design, Special special);
bool is_own(Special special);
// In ASCII order of their names.
std::vector<Special> all_specials(const LevelDesign& design);
// Whether `name` is that of the special or of its family.
bool is_named(const LevelDesign& design, Special special, std::string_view name);
// Without a color if the special has none.
Piece special_piece(const LevelDesign& design, Special special, Color color);

// A shape of `MadeBy`.
using ShapeTrait = bool rulebook::MadeBy::*;
// The specials of which a group with this shape, or of this many cells, makes one.
std::vector<Special> made_by_shape(const LevelDesign& design, ShapeTrait shape);
std::vector<Special> made_by_size(const LevelDesign& design, int cells);

// Every effect that a list or a level has, those of flyers too.
void for_each_effect(const Effects& effects, const std::function<void(const Effect&)>& visit);
void for_each_effect(const LevelDesign& design, const std::function<void(const Effect&)>& visit);
bool is_strike(const Effect& effect);
std::set<int> digits_in_queues(const LevelDesign& design);
std::set<int> digits_of(const LevelDesign& design);
bool is_rulebook_level(const LevelDesign& design);

}  // namespace tercet::model
