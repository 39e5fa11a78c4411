// With `"play": "groups"`: which gems one tap takes.
#pragma once

#include "rules/turn/groups.hpp"

namespace tercet::engine {

// All neighbors of one color are bound.
template <class AnyPlay>
TERCET_INLINE Bonds<AnyPlay::words> bonds_of_color(const AnyPlay& play) {
  const auto gems = matchable(play);
  return {joined<1, 0>(play, gems), joined<0, 1>(play, gems)};
}

// The gems of groups that are large enough, locked ones too.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> in_groups(const AnyPlay& play) {
  using Cells = CellsOf<AnyPlay>;
  const auto bonds = bonds_of_color(play);
  Cells gems = bonds.grown(bonds.right | bonds.down);
  if (!play.has(feature::variants) || play.level.rules.match == 2) return gems;
  for (Cells rest = gems; rest.any();) {
    const Cells group = bonds.group_of(Cells::of(rest.lowest()));
    gems &= ~group.only_if(count(play, group) < play.level.rules.match);
    rest &= ~group;
  }
  return gems;
}

// The one match of a tap on that gem.
template <class AnyPlay>
TERCET_INLINE Matches<AnyPlay::words> tapped_match(const AnyPlay& play, Slot slot) {
  const auto group = bonds_of_color(play).group_of(CellsOf<AnyPlay>::of(slot));
  return {{}, group, group, group};
}

}  // namespace tercet::engine
