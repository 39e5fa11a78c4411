// What the makers of random levels share.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/dice.hpp"
#include "model/specials.hpp"

namespace tercet::model {

// random_level.cpp
enum class Family : std::uint8_t { plain_gems, loose_pieces, fixed_pieces, everything };
// It may not be valid. The own specials turn up in its grid, spawners and goals.
LevelDesign random_design(Dice& dice, Family family, std::vector<rulebook::OwnSpecial> specials);
// Mostly one that is dealt.
Color any_color(Dice& dice, const LevelDesign& design);

// random_effects.cpp
// That of a special or a family, own or predefined.
std::string any_special_name(Dice& dice, const LevelDesign& design);
// With `has_partner`, for an entry of `combinations` that names no gem.
Effects random_effects(Dice& dice, const LevelDesign& design, bool has_partner);
// For the own special at that place: effects that would never end, but for the rules' limits.
Effects endless_effects(Dice& dice, const LevelDesign& design, int special);

}  // namespace tercet::model
