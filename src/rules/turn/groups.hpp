// Groups of matches, and the specials that they make.
#pragma once

#include <array>

#include "rules/turn/matching.hpp"

namespace tercet::engine {

// Which neighbors share a match, marked on the left or upper one.
template <int Words>
struct Bonds {
  using Cells = Bits<Words>;

  TERCET_INLINE Bonds(Cells to_right, Cells to_below) : right(to_right), down(to_below) {}
  template <class AnyPlay>
  TERCET_INLINE Bonds(const AnyPlay& play, const Matches<Words>& found)
      : right(joined<1, 0>(play, found.in_rows) | found.squares | moved<0, 1>(found.squares)),
        down(joined<0, 1>(play, found.in_columns) | found.squares | moved<1, 0>(found.squares)) {}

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

// In reading order of their first cells.
template <bool InOrder = true, class AnyPlay, int Words, class Use>
TERCET_INLINE void for_each_group(const AnyPlay& play, const Matches<Words>& found, Use use) {
  if (play.has(feature::groups)) return use(found.cells);
  const Bonds<Words> bonds(play, found);
  for (Bits<Words> rest = found.cells; rest.any();) {
    const Bits<Words> group =
        bonds.group_of(Bits<Words>::of(InOrder ? rest.first() : rest.lowest()));
    use(group);
    rest &= ~group;
  }
}

template <class AnyPlay, int Words, class Use>
TERCET_INLINE void for_each_group_in_any_order(const AnyPlay& play, const Matches<Words>& found,
                                               Use use) {
  for_each_group<false>(play, found, use);
}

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

  // `pattern_count` if it has none.
  TERCET_INLINE int best_in(Bits<Words> group) const {
    unsigned present = 1U << pattern_count;
    for (int pattern = 0; pattern < pattern_count; ++pattern)
      present |= unsigned{(marks[pattern] & group).any()} << pattern;
    return lowest_bit(present);
  }

  std::array<Bits<Words>, pattern_count> marks;
};

// The specials of which the group earns one.
template <class AnyPlay, int Words>
TERCET_INLINE const Recipes::Choices& choices_for(const AnyPlay& play, const Matches<Words>& found,
                                                  Bits<Words> group) {
  const Recipes& recipes = play.level.specials.recipes;
  const int size = count(play, group);
  for (const auto& [least, choices] : recipes.by_size)
    if (size >= least) return choices;
  return recipes.by_pattern[play.has(feature::groups) ? pattern_count
                                                      : Earnings(play.level, found).best_in(group)];
}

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
  Planes<Words, 2> bank;

  template <class AnyPlay>
  TERCET_INLINE void add(const AnyPlay& play, Bits<Words> cell, Special kind) {
    cells |= cell;
    colored |= cell.only_if((play.level.kinds.colorless & kind_bit(kind)) == 0);
    if (!play.has(feature::rulebook)) return special.set(cell, static_cast<int>(kind));
    const SpecialCode code(kind);
    special.set(cell, code.number);
    bank.set(cell, code.bank);
  }

  template <class AnyPlay>
  TERCET_INLINE void add_to(AnyPlay& play) const {
    Position<Words>& board = play.board;
    board.filled |= cells;
    board.colored |= colored;
    for (int k = 0; k < 3; ++k) {
      board.color.plane[k] |= color.plane[k];
      board.special.plane[k] |= special.plane[k];
    }
    if (play.has(feature::rulebook))
      for (int k = 0; k < 2; ++k) board.special_bank.plane[k] |= bank.plane[k];
  }
};

// Where recipes are simple, at least one group must earn a special. `swap` is empty unless this
// step follows a swap or a tap.
template <class AnyPlay, int Words>
Newborn<Words> make_specials(AnyPlay& play, const Matches<Words>& found, Action swap) {
  using Cells = Bits<Words>;
  const Recipes& recipes = play.level.specials.recipes;
  Newborn<Words> born;
  if (play.has(feature::rulebook) && !recipes.are_simple) {
    for_each_group(play, found, [&](Cells group) {
      const Recipes::Choices& choices = choices_for(play, found, group);
      if (choices.empty()) return;
      if (const Cells cell = birthplace(play, found, group, swap); cell.any())
        born.add(play, cell, choices[pick_among(play, static_cast<int>(choices.size()))]);
    });
  } else {
    // No draw is made, so any order will do.
    const Earnings earnings(play.level, found);
    const Bonds<Words> bonds(play, found);
    Cells earning = earnings.any();
    do {
      const Cells group = bonds.group_of(Cells::of(earning.lowest()));
      born.add(play, birthplace(play, found, group, swap),
               recipes.first_by_pattern[earnings.best_in(group)]);
      earning &= ~group;
    } while (earning.any());
  }
  for (int k = 0; k < 3; ++k) born.color.plane[k] = play.board.color.plane[k] & born.colored;
  return born;
}

}  // namespace tercet::engine
