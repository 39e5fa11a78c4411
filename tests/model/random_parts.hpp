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
// What a goal or a cap names to mean this piece.
Subject kind_of(Piece piece);

// random_rulebook.cpp
// A different one for each number. First letters vary, so that names do not sort as numbers do.
std::string any_name(Dice& dice, const std::string& stem, int number);
// Without their effects, which may name what the board has.
std::vector<rulebook::OwnSpecial> random_specials(Dice& dice);
// Switches, the specials' effects, combinations, boosters, digits and goals.
void add_rulebook(Dice& dice, LevelDesign& design, bool is_endless);

// random_rows.cpp
// Without drains and triggers, which may name what the board has.
void add_rows(Dice& dice, LevelDesign& design);
void add_drains_and_triggers(Dice& dice, LevelDesign& design, int first_row);
// With any layers that a token can give it.
Piece any_token_of_row(Dice& dice, const LevelDesign& design, int row);

// random_effects.cpp
// That of a special or a family, own or predefined.
std::string any_special_name(Dice& dice, const LevelDesign& design);
// The same, or that of a row of `pieces` or its family.
std::string any_piece_name(Dice& dice, const LevelDesign& design);
Effect random_effect(Dice& dice, const LevelDesign& design, Effect::Kind kind);
// With `has_partner`, for an entry of `combinations` that names no gem.
Effects random_effects(Dice& dice, const LevelDesign& design, bool has_partner);
// For the own special at that place: effects that would never end, but for the rules' limits.
Effects endless_effects(Dice& dice, const LevelDesign& design, int special);

}  // namespace tercet::model
