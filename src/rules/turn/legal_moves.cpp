#include "rules/turn/legal_moves.hpp"

namespace tercet::engine {

template <int Words>
MoveSet<Words> swaps_in_standing_matches(const Play<Words>& play) {
  const Bits<Words> matched = find_matches(play).cells;
  const Bits<Words> movable = loose(play);
  return {same_as<1, 0>(play.board) & movable & at<1, 0>(movable) & (matched | at<1, 0>(matched)),
          same_as<0, 1>(play.board) & movable & at<0, 1>(movable) & (matched | at<0, 1>(matched))};
}

template <int Words>
MoveSet<Words> variant_swaps(const Play<Words>& play) {
  const Rules& rules = play.level.rules;
  if (rules.keep_swaps) return {play.level.cells, play.level.cells};
  const Likeness like(play.board);
  const bool squares = play.has(feature::squares);
  MoveSet<Words> swaps;
  switch (rules.match) {
    case 3: swaps = matching_swaps<3>(like, squares); break;
    case 4: swaps = matching_swaps<4>(like, squares); break;
    default: swaps = matching_swaps<5>(like, squares); break;
  }
  if (!rules.clear) {
    const MoveSet<Words> standing = swaps_in_standing_matches(play);
    swaps = {swaps.right | standing.right, swaps.down | standing.down};
  }
  return swaps;
}

#define TERCET_INSTANTIATE(Words)                                        \
  template MoveSet<Words> swaps_in_standing_matches(const Play<Words>&); \
  template MoveSet<Words> variant_swaps(const Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
