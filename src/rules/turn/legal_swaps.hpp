// The one test of which swaps are legal. Input, hints, bots and the dead-board check all use it.
#pragma once

#include "rules/turn/matching.hpp"

namespace tercet::engine {

// Which gems equal the gem at each of the offsets that matter to a swap.
template <int Words>
class Likeness {
 public:
  using Cells = Bits<Words>;

  TERCET_INLINE explicit Likeness(const Position<Words>& board)
      : right_(same_as<1, 0>(board)),
        down_(same_as<0, 1>(board)),
        two_right_(same_as<2, 0>(board)),
        two_down_(same_as<0, 2>(board)),
        right_down_(same_as<1, 1>(board)),
        right_up_(same_as<1, -1>(board)) {}

  // The gems that make a match when they move one cell that way.
  template <int Match, int Right, int Down>
  TERCET_INLINE Cells land(bool squares) const {
    constexpr int x = Right, y = Down;
    const Cells ahead = same<2 * x, 2 * y>();
    const Cells one_side = same<x + y, y + x>();
    const Cells other_side = same<x - y, y - x>();
    Cells matching = ahead & chain<2 * x, 2 * y, x, y, Match - 1>();
    matching |= one_side & chain<x + y, y + x, y, x, Match - 1>();
    matching |= other_side & chain<x - y, y - x, -y, -x, Match - 1>();
    matching |= one_side & other_side & between<Match, x, y>();
    if (squares)
      matching |= ahead & ((one_side & chain<x + y, y + x, x, y, 2>()) |
                           (other_side & chain<x - y, y - x, x, y, 2>()));
    return matching;
  }

 private:
  template <int Right, int Down>
  TERCET_INLINE Cells same() const {
    if constexpr (Right < 0 || (Right == 0 && Down < 0)) {
      return unmasked_at<Right, Down>(same<-Right, -Down>()) & every_cell;
    } else if constexpr (Right == 0) {
      return Down == 1 ? down_ : two_down_;
    } else if constexpr (Down == 0) {
      return Right == 1 ? right_ : two_right_;
    } else {
      return Down == 1 ? right_down_ : right_up_;
    }
  }

  // The cells that see `Length` equal gems, from the offset (X, Y) on in steps of (Right, Down).
  // The caller makes sure that the first of them is on the board.
  template <int X, int Y, int Right, int Down, int Length>
  TERCET_INLINE Cells chain() const {
    if constexpr (Length <= 1) {
      return ~Cells{};
    } else {
      Cells starts = same<Right, Down>();
      for (int length = 2; length < Length; ++length) starts &= at<Right, Down>(starts);
      return unmasked_at<X, Y>(starts);
    }
  }

  // The gem lands inside the run, with `Before` of its gems on one side.
  template <int Match, int X, int Y, int Before = 1>
  TERCET_INLINE Cells between() const {
    const Cells here =
        chain<X + Y, Y + X, Y, X, Before>() & chain<X - Y, Y - X, -Y, -X, Match - 1 - Before>();
    if constexpr (Before + 2 < Match) return here | between<Match, X, Y, Before + 1>();
    return here;
  }

  static constexpr Cells every_cell = Cells::each_word(Cells::repeated(Cells::first_column));

  Cells right_, down_, two_right_, two_down_, right_down_, right_up_;
};

template <int Match, int Words>
TERCET_INLINE Swaps<Words> matching_swaps(const Likeness<Words>& like, bool squares) {
  // A gem that lands to its left or above has a cell there, so nothing wraps.
  return {like.template land<Match, 1, 0>(squares) |
              unmasked_at<1, 0>(like.template land<Match, -1, 0>(squares)),
          like.template land<Match, 0, 1>(squares) |
              unmasked_at<0, 1>(like.template land<Match, 0, -1>(squares))};
}

// Swaps of equal gems that leave a match standing. Matches stand only with `rules.clear` off, and
// while a level is dealt around those that its author wrote.
template <int Words>
Swaps<Words> swaps_in_standing_matches(const Play<Words>& play);

// The matching swaps under `rules.match`, `rules.swap` and `rules.clear`.
template <int Words>
Swaps<Words> variant_swaps(const Play<Words>& play);

// The pairs, marked on their left or upper cell, that combine when swapped.
template <int Right, int Down, int Words>
TERCET_INLINE Bits<Words> combining(const Position<Words>& board) {
  const Bits<Words> specials = board.special.nonzero();
  return (specials & at<Right, Down>(specials)) |
         (board.prisms() & at<Right, Down>(board.colored)) |
         (board.colored & at<Right, Down>(board.prisms()));
}

template <class AnyPlay>
Swaps<AnyPlay::words> find_legal_swaps(AnyPlay& play) {
  auto swaps = play.has(feature::variants)
                   ? variant_swaps(play.general())
                   : matching_swaps<3>(Likeness(play.board), play.has(feature::squares));
  if (play.has(feature::specials)) {
    swaps.right |= combining<1, 0>(play.board);
    swaps.down |= combining<0, 1>(play.board);
  }
  const auto movable = loose(play);
  swaps.right &= movable & at<1, 0>(movable);
  swaps.down &= movable & at<0, 1>(movable);
  return swaps;
}

}  // namespace tercet::engine
