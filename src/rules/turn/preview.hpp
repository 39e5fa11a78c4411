// The first step of a swap, worked out but not played: what a player can see coming.
#pragma once

#include "rules/turn/combinations.hpp"
#include "rules/turn/kernel.hpp"
#include "rules/turn/resolve.hpp"

namespace tercet::engine {

template <class AnyPlay, int Words>
TERCET_NOINLINE Preview<Words> preview_combination(AnyPlay& play, const SwapCells<Words>& swap) {
  // A prism changes gems into specials on the board itself.
  const auto specials = play.board.special;
  const auto fuses = play.board.fuse;
  Strike<Words> strike = combine(play, swap);
  fire_chain(play, strike);
  const Harvest<Words> harvest = harvest_of(play, strike);
  play.board.special = specials;
  play.board.fuse = fuses;
  return {harvest, damage_points(play, strike, harvest)};
}

template <class AnyPlay>
Preview<AnyPlay::words> preview_matches(AnyPlay& play) {
  const auto found = find_matches(play);
  Strike<AnyPlay::words> strike{.matched = found.cells,
                                .from_side = hit_from_side(play, found.cells)};
  Special made = Special::none;
  if (play.has(feature::specials)) {
    const Earnings earnings(play.level.rules.specials, found);
    if (earnings.any().any()) made = earnings.best_in(found.cells);
    if ((found.cells & play.board.special.nonzero()).any()) fire_chain(play, strike);
  }
  const auto harvest = harvest_of(play, strike);
  return {harvest, match_points(play, found) + damage_points(play, strike, harvest), made};
}

template <class AnyPlay, int Words>
Preview<Words> preview_swap(AnyPlay& play, SwapCells<Words> swap) {
  exchange(play, swap.from | swap.to);
  Preview<Words> preview;
  if (combines(play, swap.from | swap.to)) {
    preview = preview_combination(play, SwapCells(swap));
  } else if (clears(play)) {
    preview = preview_matches(play);
  }
  exchange(play, swap.from | swap.to);
  return preview;
}

}  // namespace tercet::engine
