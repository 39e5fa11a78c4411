// Random valid levels, and random moves to play on them.
#pragma once

#include <cstdint>

#include "model/dice.hpp"
#include "tercet/game.hpp"

namespace tercet::model {

// From the classic game to levels that mix every mechanic, at every size. Plain gems and
// straight-down flow are common, since the engine has paths of its own for them.
Level random_level(std::uint64_t seed);

// The same boards with own specials, combinations, boosters, digits and switches. About one in ten
// is built to go on for ever, or to reach a step's limits on flyers and changes.
Level random_rulebook_level(std::uint64_t seed);

// The same again with random rows of `pieces`: large ones, covers, floors, drains and triggers,
// with fences, budgets, cooldowns and goals on them.
Level random_piece_level(std::uint64_t seed);

// Any token but a gap or a digit.
Piece random_piece(Dice& dice, const LevelDesign& design);

// Mostly a legal swap or tap; otherwise a booster, or something that may well be refused.
Move random_move(Dice& dice, const Game& game);

}  // namespace tercet::model
