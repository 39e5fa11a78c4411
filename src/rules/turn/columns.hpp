// The straight fall where every lane is a column: all pieces at once.
#pragma once

#include <bit>

#include "rules/turn/play.hpp"

namespace tercet::engine {

// Where `pieces` come to rest in columns that hold nothing fixed. A column's pieces, then its
// holes, select from a word of ones and zeros; that gives as many ones as it has pieces.
template <class Cpu, int Words>
Bits<Words> rest_in_open_columns(Bits<Words> pieces, Bits<Words> cells) {
  constexpr int rows = Bits<Words>::rows;
  constexpr Word even = Bits<Words>::repeated(Bits<Words>::first_column, 2);
  Bits<Words> rest;
  for (int i = 0; i < Words; ++i) {
    const Word full = pieces.word[i];
    const Word holes = cells.word[i] & ~full;
    const Word even_columns = Cpu::pext(even, (full & even) | (holes & even) << rows);
    const Word odd_columns = Cpu::pext(even, (full >> rows & even) | (holes & ~even));
    rest.word[i] = Cpu::pdep(even_columns, cells.word[i] & even) |
                   Cpu::pdep(odd_columns, cells.word[i] & ~even);
  }
  return rest;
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
  } while (holes.any());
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
    const int drop = std::countr_zero(from) - std::countr_zero(to);
    const Word beyond = (from >> drop) ^ to;
    const Word landing = to & (beyond - 1) & ~beyond;
    const Word stack = landing << drop;
    for_each_loose_plane(play, [=](CellsOf<AnyPlay>& plane) {
      plane.word[index] = (plane.word[index] & ~stack) | (plane.word[index] & stack) >> drop;
    });
    from ^= stack;
    to ^= landing;
  }
}

template <class AnyPlay>
void fall_down_columns(AnyPlay& play) {
  using Cpu = typename AnyPlay::Cpu;
  using Cells = CellsOf<AnyPlay>;
  const Cells still = fixed(play);
  const Cells from = play.board.filled & ~still;
  Cells to;
  if constexpr (Cpu::has_pext) {
    to = play.has(feature::locks | feature::blockers)
             ? rest_between_fixed<Cpu>(from, play.level.cells & ~still, play.level.gaps)
             : rest_in_open_columns<Cpu>(from, play.level.cells);
    for_each_loose_plane(play, [&](Cells& plane) {
      for (int i = 0; i < AnyPlay::words; ++i)
        plane.word[i] = (plane.word[i] & still.word[i]) |
                        Cpu::pdep(Cpu::pext(plane.word[i], from.word[i]), to.word[i]);
    });
  } else {
    to = rest_by_steps(from, play.level.cells & ~still, play.level.gaps);
    for (int i = 0; i < AnyPlay::words; ++i) drop_stacks(play, i, from.word[i], to.word[i]);
  }
  play.board.filled = still | to;

  if (Recorder* recorder = play.recorder()) {
    auto landing = to.begin();
    for (const Slot slot : from) {
      if (slot != *landing) recorder->fell(Cells::cell_of(slot), Cells::cell_of(*landing));
      ++landing;
    }
  }
}

}  // namespace tercet::engine
