// Finds the runs and squares of a board, and what they are worth.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/turn/play.hpp"
#include "tercet/game.hpp"

namespace tercet::engine {

// Those of the `gems` that have the color of the one at that offset.
template <int Right, int Down, int Words>
TERCET_INLINE Bits<Words> same_as(const Position<Words>& board, Bits<Words> gems) {
  Bits<Words> differs;
  for (const Bits<Words> plane : board.color.plane)
    differs |= plane ^ unmasked_at<Right, Down>(plane);
  return gems & at<Right, Down>(gems) & ~differs;
}

// The same for a neighbor, which no fence may part from it.
template <int Right, int Down, class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> joined(const AnyPlay& play, CellsOf<AnyPlay> gems) {
  return same_as<Right, Down>(play.board, gems) & ~fenced<Right, Down>(play);
}

// A *stretch* is `match` equal gems in a line, so a run of `match` + n holds n + 1 of them.
// Stretches and squares are marked on their first cell. Finding them is enough to tell whether
// anything matches.
template <int Words>
struct Stretches {
  Bits<Words> row_stretches{};
  Bits<Words> column_stretches{};
  Bits<Words> squares{};

  TERCET_INLINE bool any() const { return (row_stretches | column_stretches | squares).any(); }
};

// Those, and the cells that they cover.
template <int Words>
struct Matches : Stretches<Words> {
  Bits<Words> in_rows{};
  Bits<Words> in_columns{};
  Bits<Words> cells{};
};

// From the stretches of one length, those that are one gem longer.
template <int Right, int Down, int Words>
TERCET_INLINE Bits<Words> longer(Bits<Words> stretches) {
  // The last row or column starts no stretch, so nothing wraps.
  return stretches & unmasked_at<Right, Down>(stretches);
}

template <int Words>
TERCET_INLINE Bits<Words> square_cells(Bits<Words> squares) {
  squares |= moved<1, 0>(squares);
  return squares | moved<0, 1>(squares);
}

// How many more than three gems a match takes.
template <class AnyPlay>
TERCET_INLINE int extra_length(const AnyPlay& play) {
  return play.has(feature::variants) ? play.level.rules.match - 3 : 0;
}

// `right` and `down` are the gems that are joined to an equal one on that side.
template <class AnyPlay, int Words>
TERCET_INLINE Stretches<Words> stretches_of_pairs(const AnyPlay& play, Bits<Words> right,
                                                  Bits<Words> down) {
  Stretches<Words> found{longer<1, 0>(right), longer<0, 1>(down), {}};
  for (int extra = extra_length(play); extra > 0; --extra) {
    found.row_stretches = longer<1, 0>(found.row_stretches);
    found.column_stretches = longer<0, 1>(found.column_stretches);
  }
  if (play.has(feature::squares)) found.squares = right & down & at<0, 1>(right);
  if (play.has(feature::fences)) found.squares &= at<1, 0>(down);
  return found;
}

// Leaves out the runs and squares that lie wholly under covers which they cannot wear away. `color`
// is that of all the stretches, or -1 to go by the board.
template <int Words>
Stretches<Words> without_stubborn(const Play<Words>& play, Stretches<Words> found, int color);

template <class AnyPlay, int Words>
TERCET_INLINE Stretches<Words> real_matches(const AnyPlay& play, const Stretches<Words>& found,
                                            int color) {
  if (!play.has(feature::stubborn_covers) ||
      ((found.row_stretches | found.column_stretches | found.squares) & covered(play)).none())
    return found;
  return without_stubborn<Words>(play, found, color);
}

// The gems on `apart` join no match. Where groups are tapped, nothing matches by itself.
template <class AnyPlay>
TERCET_INLINE Stretches<AnyPlay::words> find_stretches(const AnyPlay& play,
                                                       CellsOf<AnyPlay> apart = {}) {
  if (play.has(feature::groups)) return {};
  const auto gems = matchable(play) & ~apart;
  return real_matches(
      play, stretches_of_pairs(play, joined<1, 0>(play, gems), joined<0, 1>(play, gems)), -1);
}

template <class AnyPlay, int Words>
TERCET_INLINE Matches<Words> matches_of(const AnyPlay& play, const Stretches<Words>& stretches) {
  Bits<Words> rows = stretches.row_stretches;
  Bits<Words> columns = stretches.column_stretches;
  for (int extra = extra_length(play); extra > 0; --extra) {
    rows |= moved<1, 0>(rows);
    columns |= moved<0, 1>(columns);
  }
  Matches<Words> found{stretches};
  found.in_rows = rows | moved<1, 0>(rows) | moved<2, 0>(rows);
  found.in_columns = columns | unmasked_at<0, -1>(columns) | unmasked_at<0, -2>(columns);
  found.cells = found.in_rows | found.in_columns;
  if (play.has(feature::squares)) found.cells |= square_cells(found.squares);
  return found;
}

template <class AnyPlay>
Matches<AnyPlay::words> find_matches(const AnyPlay& play) {
  return matches_of(play, find_stretches(play));
}

// Whether `cell` would be in a match if it had that color.
template <class AnyPlay>
bool would_match(const AnyPlay& play, CellsOf<AnyPlay> cell, int color) {
  if (play.has(feature::groups)) return false;
  const auto kin = (play.board.of_color(color) | cell) & ~aloof(play);
  const auto stretches =
      stretches_of_pairs(play, kin & next_to<1, 0>(play, kin), kin & next_to<0, 1>(play, kin));
  return (matches_of(play, real_matches(play, stretches, color)).cells & cell).any();
}

// Of `Matches` or a `SingleMatch`, before the step's factor.
template <class AnyPlay, class Found>
TERCET_INLINE std::int64_t match_points(const AnyPlay& play, const Found& found) {
  if (play.has(feature::groups)) {
    const Rules& rules = play.level.rules;
    const int extra = count(play, found.cells) - rules.match;
    return extra < 0 ? 0 : rules.points[std::min<std::size_t>(extra, rules.points.size() - 1)];
  }
  auto rows = found.row_stretches;
  auto columns = found.column_stretches;
  std::int64_t total = 0;
  const auto add = [&](int extra) {
    total += play.level.stretch_points[extra] * (count(play, rows) + count(play, columns));
    rows = longer<1, 0>(rows);
    columns = longer<0, 1>(columns);
  };
  // Runs of four are too common to branch on.
  add(0);
  add(1);
  for (int extra = 2; (rows | columns).any(); ++extra) add(extra);
  if (play.has(feature::squares)) total += play.level.points.square * count(play, found.squares);
  return total;
}

// One run or square.
template <int Words>
struct SingleMatch : Stretches<Words> {
  Bits<Words> cells{};
  Match described{};
};

// Each match on its own, for events and for people.
template <int Words>
std::vector<SingleMatch<Words>> list_matches(const Play<Words>& play, const Matches<Words>& found);

}  // namespace tercet::engine
