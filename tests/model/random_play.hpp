// Random valid levels, and random moves to play on them.
#pragma once

#include <cstdint>

#include "model/dice.hpp"
#include "tercet/game.hpp"

namespace tercet::model {

// From the classic game to levels that mix every mechanic, at every size. Plain gems and
// straight-down flow are common, since the engine has paths of its own for them.
Level random_level(std::uint64_t seed);

// Any token but a gap.
Piece random_piece(Dice& dice, const LevelDesign& design);

// Mostly a legal swap; otherwise a booster, or something that may well be refused.
Move random_move(Dice& dice, const Game& game);

}  // namespace tercet::model
