// The straight fall in lanes that are columns: all their pieces at once.
#pragma once

#include "rules/events/trips.hpp"
#include "rules/turn/carrying.hpp"

namespace tercet::engine {

// Where `pieces` come to rest in columns that hold nothing fixed. A column's pieces, then its
// holes, select from a word of ones and zeros; that gives as many ones as it has pieces.
template <class Cpu, int Words>
Bits<Words> rest_in_open_columns(Bits<Words> pieces, Bits<Words> cells) {
  constexpr int rows = Bits<Words>::rows;
  constexpr Word even = Bits<Words>::repeated(Bits<Words>::first_column, 2);
  return Bits<Words>::from_words([&](int i) {
    const Word full = pieces.word(i);
    const Word holes = cells.word(i) ^ full;
    const Word even_columns = Cpu::pext(even, (full & even) | (holes & even) << rows);
    const Word odd_columns = Cpu::pext(even, (full >> rows & even) | (holes & ~even));
    return Cpu::pdep(even_columns, cells.word(i) & even) |
           Cpu::pdep(odd_columns, cells.word(i) & ~even);
  });
}

// Where `pieces` come to rest in the `open` cells. Each round settles, in every column, the stack
// from its lowest hole up to something fixed.
template <class Cpu, int Words>
Bits<Words> rest_between_fixed(Bits<Words> pieces, Bits<Words> open, Bits<Words> gaps) {
  Bits<Words> holes = open & ~pieces;
  do {
    const Bits<Words> lowest = lowest_in_columns(holes);
    const Bits<Words> stacks = lowest | (flood_up(lowest, open | gaps) & open);
    pieces = (pieces & ~stacks) | rest_in_open_columns<Cpu>(pieces & stacks, stacks);
    holes &= ~stacks;
  } while ((flood_up(holes, open | gaps) & pieces).any());
  return pieces;
}

// The same without `pext`. Each round drops all that are above a hole by one cell.
template <int Words>
Bits<Words> rest_by_steps(Bits<Words> pieces, Bits<Words> open, Bits<Words> gaps) {
  while (true) {
    const Bits<Words> falling = flood_up(open & ~pieces, open | gaps) & pieces;
    if (falling.none()) return pieces;
    Bits<Words> landed = unmasked_at<0, -1>(falling);
    while ((landed & gaps).any()) landed = (landed & ~gaps) | unmasked_at<0, -1>(landed & gaps);
    pieces = (pieces & ~falling) | landed;
  }
}

// Moves the pieces on `from` down to `to`, in order, one stack of equal drop at a time.
template <class AnyPlay>
void drop_stacks(AnyPlay& play, int index, Word from, Word to) {
  while (from != to) {
    const Word differing = from ^ to;
    const Word unsettled = differing | (0 - differing);
    from &= unsettled;
    to &= unsettled;
    const int drop = lowest_bit(from) - lowest_bit(to);
    const Word beyond = (from >> drop) ^ to;
    const Word landing = to & (beyond - 1) & ~beyond;
    const Word stack = landing << drop;
    for_each_loose_plane(play, [=](CellsOf<AnyPlay>& plane) {
      const Word word = plane.word(index);
      plane.set_word(index, (word & ~stack) | (word & stack) >> drop);
    });
    from ^= stack;
    to ^= landing;
  }
}

template <class AnyPlay>
void fall_down_columns(AnyPlay& play) {
  using Cpu = typename AnyPlay::Cpu;
  using Cells = CellsOf<AnyPlay>;
  const auto& map = play.level.map;
  const bool has_fixed = play.has(feature::locks | feature::blockers);
  const Cells open = map.columns & ~fixed(play);
  const Cells still = has_fixed || play.has(feature::lanes) ? ~open : Cells{};
  const Cells from = play.board.filled & ~still;
  Cells to;
  if constexpr (Cpu::has_pext) {
    to = has_fixed ? rest_between_fixed<Cpu>(from, open, map.gaps)
                   : rest_in_open_columns<Cpu>(from, open);
    for_each_loose_plane(play, [&](Cells& plane) {
      plane = (plane & still) | Cells::from_words([&](int i) {
                return Cpu::pdep(Cpu::pext(plane.word(i), from.word(i)), to.word(i));
              });
    });
  } else {
    to = rest_by_steps(from, open, map.gaps);
    for (int i = 0; i < AnyPlay::words; ++i) drop_stacks(play, i, from.word(i), to.word(i));
  }
  play.board.filled = (play.board.filled & still) | to;
  report(play, [&](Follower& follower) { report_column_fall(follower, from, to); });
}

}  // namespace tercet::engine
