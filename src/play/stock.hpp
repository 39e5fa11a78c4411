// How many of each booster a player has.
#pragma once

#include <array>
#include <map>

#include "tercet/move.hpp"

namespace tercet::play {

using Stock = std::map<MoveKind, int>;

/// Those that are earned, and kept from game to game.
inline constexpr std::array kept_boosters{MoveKind::hammer, MoveKind::free_swap, MoveKind::shuffle};
inline constexpr int max_stock = 99;

/// What a new player has, and what each game outside the campaign and the daily level starts with.
inline Stock starting_stock() {
  return {{MoveKind::hammer, 3}, {MoveKind::free_swap, 2}, {MoveKind::shuffle, 1}};
}

}  // namespace tercet::play
