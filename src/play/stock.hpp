// How many of each booster a player has.
#pragma once

#include <array>
#include <compare>
#include <map>
#include <vector>

#include "tercet/level.hpp"
#include "tercet/move.hpp"

namespace tercet::play {

/// A kind of move, and for `use` which of the level's own boosters.
struct Booster {
  constexpr Booster(MoveKind move_kind, int own_index = 0) : kind(move_kind), own(own_index) {}
  static constexpr Booster of(const Move& move) { return {move.kind, move.booster}; }

  /// It is used on one cell.
  constexpr bool is_aimed() const { return kind == MoveKind::hammer || kind == MoveKind::use; }
  constexpr Move aimed_at(Cell cell) const { return {.kind = kind, .cell = cell, .booster = own}; }

  friend constexpr auto operator<=>(Booster, Booster) = default;

  MoveKind kind;
  int own;
};

using Stock = std::map<Booster, int>;

/// Those that are earned, and kept from game to game.
inline constexpr std::array kept_boosters{MoveKind::hammer, MoveKind::free_swap, MoveKind::shuffle};
inline constexpr int max_stock = 99;
/// Each game starts with this many of each of its level's own boosters.
inline constexpr int own_booster_stock = 3;

/// What a new player has, and what each game outside the campaign and the daily level starts with.
inline Stock starting_stock() {
  return {{MoveKind::hammer, 3}, {MoveKind::free_swap, 2}, {MoveKind::shuffle, 1}};
}

/// Those that a player of this level is offered, in the order of their buttons.
inline std::vector<Booster> boosters_of(const LevelDesign& design) {
  std::vector<Booster> offered;
  if (!design.rules.clear) return offered;
  for (const MoveKind kind : kept_boosters) {
    if (kind != MoveKind::free_swap || !design.rules.groups) offered.emplace_back(kind);
  }
  for (int own = 0; own < std::ssize(design.boosters); ++own)
    offered.emplace_back(MoveKind::use, own);
  return offered;
}

}  // namespace tercet::play
