// The one test of which moves are legal.
#pragma once

#include <algorithm>

#include "rules/turn/combinations.hpp"
#include "rules/turn/tap_groups.hpp"

namespace tercet::engine {

// Which gems equal the gem at each of the offsets that matter to a swap.
template <int Words, bool HasFences = false>
class Likeness {
 public:
  using Cells = Bits<Words>;

  TERCET_INLINE Likeness(const Position<Words>& board, Cells gems, Cells fence_right = {},
                         Cells fence_below = {})
      : fence_right_(fence_right),
        fence_below_(fence_below),
        right_(same_as<1, 0>(board, gems) & ~fence_right),
        down_(same_as<0, 1>(board, gems) & ~fence_below),
        two_right_(same_as<2, 0>(board, gems)),
        two_down_(same_as<0, 2>(board, gems)),
        right_down_(same_as<1, 1>(board, gems)),
        right_up_(same_as<1, -1>(board, gems)) {}

  // The swaps with the next cell in the direction (X, Y) that make a match.
  template <int Match, int X, int Y>
  TERCET_INLINE Cells matching_swaps(bool squares) const {
    constexpr Cell here{0, 0}, there{X, Y};
    return lands<Match, here, there>(squares) | lands<Match, there, here>(squares);
  }

 private:
  // Below, a `Cell` is an offset, and a function gives the cells around which its claim holds. A
  // shift that wraps does no harm: a whole chain of equal gems can only be found on the board.

  // The gem on `From` makes a match on `To`.
  template <int Match, Cell From, Cell To>
  TERCET_INLINE Cells lands(bool squares) const {
    constexpr Cell ahead{To.column - From.column, To.row - From.row};
    constexpr Cell side{ahead.row, ahead.column}, other{-ahead.row, -ahead.column};
    const Cells fits_ahead = same<From, step(To, ahead)>() & open<To, ahead>();
    const Cells fits_side = same<From, step(To, side)>() & open<To, side>();
    const Cells fits_other = same<From, step(To, other)>() & open<To, other>();
    Cells matching = fits_ahead & chain<step(To, ahead), ahead, Match - 1>();
    matching |= fits_side & chain<step(To, side), side, Match - 1>();
    matching |= fits_other & chain<step(To, other), other, Match - 1>();
    matching |= fits_side & fits_other & between<Match, To, side, other>();
    if (squares)
      matching |=
          fits_ahead &
          ((fits_side & chain<step(To, side), ahead, 2>() & open<step(To, ahead), side>()) |
           (fits_other & chain<step(To, other), ahead, 2>() & open<step(To, ahead), other>()));
    return matching;
  }

  static constexpr Cell step(Cell cell, Cell way) {
    return {cell.column + way.column, cell.row + way.row};
  }

  // No fence parts the cell from its neighbor that way.
  template <Cell Here, Cell Way>
  TERCET_INLINE Cells open() const {
    if constexpr (HasFences) {
      constexpr Cell mark = std::min(Here, step(Here, Way));
      return ~unmasked_at<mark.column, mark.row>(Way.row == 0 ? fence_right_ : fence_below_);
    }
    return ~Cells{};
  }

  // Two gems are equal.
  template <Cell One, Cell Other>
  TERCET_INLINE Cells same() const {
    constexpr int right = Other.column - One.column, down = Other.row - One.row;
    if constexpr (right < 0 || (right == 0 && down < 0)) {
      return same<Other, One>();
    } else if constexpr (right == 0) {
      return unmasked_at<One.column, One.row>(down == 1 ? down_ : two_down_);
    } else if constexpr (down == 0) {
      return unmasked_at<One.column, One.row>(right == 1 ? right_ : two_right_);
    } else {
      return unmasked_at<One.column, One.row>(down == 1 ? right_down_ : right_up_);
    }
  }

  // `Length` gems are equal, from `First` on.
  template <Cell First, Cell Way, int Length>
  TERCET_INLINE Cells chain() const {
    if constexpr (Length <= 1) {
      return ~Cells{};
    } else if constexpr (Length == 2) {
      return same<First, step(First, Way)>();
    } else {
      return chain<First, Way, 2>() & at<Way.column, Way.row>(chain<First, Way, Length - 1>());
    }
  }

  // The gem lands inside the run, with `Before` of its gems on one side.
  template <int Match, Cell To, Cell Side, Cell Other, int Before = 1>
  TERCET_INLINE Cells between() const {
    const Cells here =
        chain<step(To, Side), Side, Before>() & chain<step(To, Other), Other, Match - 1 - Before>();
    if constexpr (Before + 2 < Match) return here | between<Match, To, Side, Other, Before + 1>();
    return here;
  }

  Cells fence_right_, fence_below_;
  Cells right_, down_, two_right_, two_down_, right_down_, right_up_;
};

template <int Match, int Words, bool HasFences>
TERCET_INLINE MoveSet<Words> matching_swaps(const Likeness<Words, HasFences>& like, bool squares) {
  return {like.template matching_swaps<Match, 1, 0>(squares),
          like.template matching_swaps<Match, 0, 1>(squares)};
}

// Swaps of equal gems that leave a match standing. Matches stand only with `rules.clear` off, and
// while a level is dealt around those that its author wrote.
template <int Words>
MoveSet<Words> swaps_in_standing_matches(const Play<Words>& play);

// The matching swaps under `rules.match`, `rules.swap` and `rules.clear`.
template <int Words>
MoveSet<Words> variant_swaps(const Play<Words>& play);

// With `rules.swap_empty`.
template <int Words>
MoveSet<Words> swaps_with_empty_cells(const Play<Words>& play);

template <class AnyPlay>
MoveSet<AnyPlay::words> find_legal_moves(AnyPlay& play) {
  const SpecialTraits& kinds = play.level.kinds;
  const auto movable = loose(play);
  if (play.has(feature::groups))
    return {.taps = movable & (in_groups(play) | specials_of(play, kinds.tapped))};

  auto moves =
      play.has(feature::variants)
          ? variant_swaps(play.general())
          : matching_swaps<3>(Likeness(play.board, matchable(play)), play.has(feature::squares));
  if (play.has(feature::specials)) add_combinations(play, moves);
  if (play.has(feature::rulebook)) {
    const auto firing = specials_of(play, kinds.swapped);
    moves.right |= firing | at<1, 0>(firing);
    moves.down |= firing | at<0, 1>(firing);
  }
  moves.right &= movable & at<1, 0>(movable);
  moves.down &= movable & at<0, 1>(movable);
  if (play.has(feature::swap_empty)) {
    const auto more = swaps_with_empty_cells(play.general());
    moves = {moves.right | more.right, moves.down | more.down};
  }
  moves.right &= ~fenced<1, 0>(play);
  moves.down &= ~fenced<0, 1>(play);
  if (play.has(feature::taps)) moves.taps = movable & specials_of(play, kinds.tapped);
  return moves;
}

}  // namespace tercet::engine
