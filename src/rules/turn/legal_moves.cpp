#include "rules/turn/legal_moves.hpp"

namespace tercet::engine {

namespace {

template <int Words>
MoveSet<Words> swaps_that_match(const Play<Words>& play) {
  const Likeness like(play.board, matchable(play));
  const bool squares = play.has(feature::squares);
  switch (play.level.rules.match) {
    case 3: return matching_swaps<3>(like, squares);
    case 4: return matching_swaps<4>(like, squares);
    default: return matching_swaps<5>(like, squares);
  }
}

}  // namespace

template <int Words>
MoveSet<Words> swaps_in_standing_matches(const Play<Words>& play) {
  const Bits<Words> matched = find_matches(play).cells;
  const Bits<Words> gems = matchable(play) & loose(play);
  return {same_as<1, 0>(play.board, gems) & (matched | at<1, 0>(matched)),
          same_as<0, 1>(play.board, gems) & (matched | at<0, 1>(matched))};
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
