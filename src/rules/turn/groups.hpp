// Groups of matches, and the specials that they make.
#pragma once

#include <array>

#include "rules/turn/matching.hpp"

namespace tercet::engine {

// Which neighbors share a match, marked on the left or upper one.
template <int Words>
struct Bonds {
  using Cells = Bits<Words>;

  TERCET_INLINE Bonds(const Position<Words>& board, const Matches<Words>& found)
      : right((same_as<1, 0>(board) & found.in_rows) | found.squares | moved<0, 1>(found.squares)),
        down((same_as<0, 1>(board) & found.in_columns) | found.squares |
             moved<1, 0>(found.squares)) {}

  TERCET_INLINE Cells grown(Cells cells) const {
    cells |= moved<1, 0>(cells & right) | (unmasked_at<1, 0>(cells) & right);
    return cells | unmasked_at<0, -1>(cells & down) | (unmasked_at<0, 1>(cells) & down);
  }

  TERCET_INLINE Cells group_of(Cells cell) const {
    // Three rounds cover nearly every group, so the loop's branch is easy to predict.
    Cells group = grown(grown(grown(cell)));
    for (Cells more = grown(group); (more ^ group).any(); more = grown(group)) group = more;
    return group;
  }

  Cells right;
  Cells down;
};

// The cells that mark a group as earning each special that the level allows.
template <int Words>
struct Earnings {
  Bits<Words> prism, bomb, column_line, row_line, flyer;

  TERCET_INLINE Earnings(const Rules::Specials& allowed, const Matches<Words>& found)
      : bomb((found.in_rows & found.in_columns).only_if(allowed.bomb)), flyer(found.squares) {
    const Bits<Words> long_rows = longer<1, 0>(found.row_stretches);
    const Bits<Words> long_columns = longer<0, 1>(found.column_stretches);
    prism = (longer<1, 0>(long_rows) | longer<0, 1>(long_columns)).only_if(allowed.prism);
    column_line = long_rows.only_if(allowed.line);
    row_line = long_columns.only_if(allowed.line);
  }

  TERCET_INLINE Bits<Words> any() const { return prism | bomb | column_line | row_line | flyer; }

  TERCET_INLINE Special best_in(Bits<Words> group) const {
    Special best = Special::flyer;
    best = (row_line & group).any() ? Special::row : best;
    best = (column_line & group).any() ? Special::column : best;
    best = (bomb & group).any() ? Special::bomb : best;
    return (prism & group).any() ? Special::prism : best;
  }
};

// Empty for a group of squares alone.
template <int Words>
Bits<Words> middle_of_longest_run(const Matches<Words>& found, Bits<Words> group, int length) {
  using Cells = Bits<Words>;
  Cells rows = found.row_stretches & group;
  Cells columns = found.column_stretches & group;
  if ((rows | columns).none()) return {};
  for (; (longer<1, 0>(rows) | longer<0, 1>(columns)).any(); ++length) {
    rows = longer<1, 0>(rows);
    columns = longer<0, 1>(columns);
  }
  const Slot start = (rows | columns).first();
  Cell middle = Cells::cell_of(start);
  (rows.has(start) ? middle.column : middle.row) += (length - 1) / 2;
  return Cells::of(middle);
}

// Empty if every cell of the group is locked.
template <class AnyPlay, int Words>
TERCET_INLINE Bits<Words> birthplace(const AnyPlay& play, const Matches<Words>& found,
                                     Bits<Words> group, const SwapCells<Words>& swapped) {
  using Cells = Bits<Words>;
  const Cells free = group & ~locked(play);
  const Cells by_swap = free & (swapped.to | swapped.from.only_if((swapped.to & free).none()));
  if (by_swap.any()) return by_swap;
  const Cells crossings = found.in_rows & found.in_columns & free;
  if (crossings.any()) return Cells::of(crossings.first());
  const Cells middle = middle_of_longest_run(found, group, play.level.rules.match) & free;
  if (middle.any() || free.none()) return middle;
  return Cells::of(free.first());
}

// The specials that a step makes. They wait here until its damage is done.
template <int Words>
struct Newborn {
  Bits<Words> cells;
  Bits<Words> colored;
  Planes<Words, 3> color;
  Planes<Words, 3> special;

  TERCET_INLINE void add_to(Position<Words>& board) const {
    board.filled |= cells;
    board.colored |= colored;
    for (int k = 0; k < 3; ++k) {
      board.color.plane[k] |= color.plane[k];
      board.special.plane[k] |= special.plane[k];
    }
  }
};

// `earning` is `earnings.any()`, or nothing once the cascade must calm down.
template <class AnyPlay, int Words>
TERCET_INLINE Newborn<Words> make_specials(const AnyPlay& play, const Matches<Words>& found,
                                           const Earnings<Words>& earnings, Bits<Words> earning,
                                           const SwapCells<Words>& swapped) {
  using Cells = Bits<Words>;
  Newborn<Words> born;
  if (earning.none()) return born;
  const Bonds bonds(play.board, found);
  do {
    const Cells group = bonds.group_of(Cells::of(earning.lowest()));
    const Cells cell = birthplace(play, found, group, swapped);
    const Special special = earnings.best_in(group);
    born.cells |= cell;
    born.colored |= cell.only_if(special != Special::prism);
    born.special.set(cell, static_cast<int>(special));
    earning &= ~group;
  } while (earning.any());
  for (int k = 0; k < 3; ++k) born.color.plane[k] = play.board.color.plane[k] & born.colored;
  return born;
}

}  // namespace tercet::engine
