#include "rules/turn/legal_moves.hpp"

namespace tercet::engine {

namespace {

template <int Words, bool HasFences>
MoveSet<Words> swaps_that_match(const Play<Words>& play, const Likeness<Words, HasFences>& like) {
  const bool squares = play.has(feature::squares);
  switch (play.level.rules.match) {
    case 3: return matching_swaps<3>(like, squares);
    case 4: return matching_swaps<4>(like, squares);
    default: return matching_swaps<5>(like, squares);
  }
}

template <int Words>
MoveSet<Words> swaps_that_match(const Play<Words>& play) {
  if (!play.has(feature::fences))
    return swaps_that_match(play, Likeness(play.board, matchable(play)));
  return swaps_that_match(play,
                          Likeness<Words, true>(play.board, matchable(play), play.level.fence_right,
                                                play.level.fence_below));
}

}  // namespace

template <int Words>
MoveSet<Words> swaps_in_standing_matches(const Play<Words>& play) {
  const Bits<Words> matched = find_matches(play).cells;
  const Bits<Words> gems = matchable(play) & loose(play);
  return {joined<1, 0>(play, gems) & (matched | at<1, 0>(matched)),
          joined<0, 1>(play, gems) & (matched | at<0, 1>(matched))};
}

template <int Words>
MoveSet<Words> variant_swaps(const Play<Words>& play) {
  const Rules& rules = play.level.rules;
  if (rules.keep_swaps) return {play.level.cells, play.level.cells};
  const MoveSet<Words> swaps = swaps_that_match(play);
  if (rules.clear) return swaps;
  const MoveSet<Words> standing = swaps_in_standing_matches(play);
  return {swaps.right | standing.right, swaps.down | standing.down};
}

template <int Words>
MoveSet<Words> swaps_with_empty_cells(const Play<Words>& play) {
  const Bits<Words> empty = play.level.cells & ~play.board.filled;
  MoveSet<Words> swaps;
  if (empty.none()) return swaps;
  add_pairs(swaps, loose(play), empty);
  const MoveSet<Words> matching = swaps_that_match(play);
  swaps = {swaps.right & matching.right, swaps.down & matching.down};
  add_pairs(swaps, loose(play) & specials_of(play, play.level.kinds.swapped), empty);
  return swaps;
}

#define TERCET_INSTANTIATE(Words)                                        \
  template MoveSet<Words> swaps_in_standing_matches(const Play<Words>&); \
  template MoveSet<Words> swaps_with_empty_cells(const Play<Words>&);    \
  template MoveSet<Words> variant_swaps(const Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
