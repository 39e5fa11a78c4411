#include "rules/turn/legal_swaps.hpp"

namespace tercet::engine {

template <int Words>
Swaps<Words> variant_swaps(const Play<Words>& play) {
  const Rules& rules = play.level.rules;
  if (rules.keep_swaps) return {play.level.cells, play.level.cells};
  const Likeness like(play.board);
  const bool squares = play.has(feature::squares);
  Swaps<Words> swaps;
  switch (rules.match) {
    case 3: swaps = matching_swaps<3>(like, squares); break;
    case 4: swaps = matching_swaps<4>(like, squares); break;
    default: swaps = matching_swaps<5>(like, squares); break;
  }
  if (!rules.clear) {
    // Swapping equal gems leaves a standing match standing.
    const Bits<Words> matched = find_matches(play).cells;
    swaps.right |= like.right() & (matched | at<1, 0>(matched));
    swaps.down |= like.down() & (matched | at<0, 1>(matched));
  }
  return swaps;
}

template Swaps<1> variant_swaps(const Play<1>&);
template Swaps<2> variant_swaps(const Play<2>&);
template Swaps<4> variant_swaps(const Play<4>&);

}  // namespace tercet::engine
