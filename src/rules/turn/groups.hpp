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

// For each pattern that makes a special in this level, a cell of each group that has it.
template <int Words>
struct Earnings {
  TERCET_INLINE Earnings(const Layout<Words>& level, const Matches<Words>& found) {
    const Bits<Words> long_rows = longer<1, 0>(found.row_stretches);
    const Bits<Words> long_columns = longer<0, 1>(found.column_stretches);
    const auto mark = [&](Pattern pattern, Bits<Words> cells) {
      marks[static_cast<int>(pattern)] = cells & level.making[static_cast<int>(pattern)];
    };
    mark(Pattern::five, longer<1, 0>(long_rows) | longer<0, 1>(long_columns));
    mark(Pattern::cross, found.in_rows & found.in_columns);
    mark(Pattern::four_across, long_rows);
    mark(Pattern::four_down, long_columns);
    mark(Pattern::square, found.squares);
  }

  TERCET_INLINE Bits<Words> any() const {
    Bits<Words> all;
    for (const Bits<Words> cells : marks) all |= cells;
    return all;
  }

  TERCET_INLINE Special best_in(const SpecialTable& table, Bits<Words> group) const {
    unsigned present = 1U << pattern_count;
    for (int pattern = 0; pattern < pattern_count; ++pattern)
      present |= unsigned{(marks[pattern] & group).any()} << pattern;
    return table.made_by[lowest_bit(present)];
  }

  std::array<Bits<Words>, pattern_count> marks;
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
                                     Bits<Words> group, Action swap) {
  using Cells = Bits<Words>;
  const Cells free = group & ~locked(play);
  if (swap.to != no_slot) {
    const Slot slot = free.has(swap.to) ? swap.to : swap.from;
    if (free.has(slot)) return Cells::of(slot);
  }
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

// At least one group must earn a special. `swap` is empty unless this step follows one.
template <class AnyPlay, int Words>
Newborn<Words> make_specials(const AnyPlay& play, const Matches<Words>& found, Action swap) {
  using Cells = Bits<Words>;
  const SpecialTable& table = play.level.specials;
  const Earnings earnings(play.level, found);
  const Bonds bonds(play.board, found);
  Newborn<Words> born;
  Cells earning = earnings.any();
  do {
    const Cells group = bonds.group_of(Cells::of(earning.lowest()));
    const Cells cell = birthplace(play, found, group, swap);
    const Special special = earnings.best_in(table, group);
    born.cells |= cell;
    born.colored |= cell.only_if((play.level.kinds.colorless & kind_bit(special)) == 0);
    born.special.set(cell, static_cast<int>(special));
    earning &= ~group;
  } while (earning.any());
  for (int k = 0; k < 3; ++k) born.color.plane[k] = play.board.color.plane[k] & born.colored;
  return born;
}

}  // namespace tercet::engine
