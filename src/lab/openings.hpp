// What the next move could make or combine, seen from the gems alone.
#pragma once

#include "lab/candidates.hpp"
#include "rules/board/layout.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
Merit worth_of_openings(const engine::Layout<Words>& level, const engine::Position<Words>& board) {
  using Cells = engine::Bits<Words>;
  using engine::at;
  const Cells specials = board.special.nonzero();
  const Merit in_hand = (merit::open_combination * swaps_among(board.legal, specials).any()) +
                        (merit::open_swap * board.legal.template swap_count<Cpu>()) -
                        (merit::unfired_special * engine::count<Cpu>(specials));
  if ((board.cast.features & engine::feature::specials) == 0) return in_hand;

  // The cells into which a swap could bring a gem that completes each shape.
  Cells four, cross, five;
  const Cells loose = board.filled & ~board.fixed();
  for (int color = 0; color < palette_size; ++color) {
    if (level.design.colors[color] == 0) continue;
    const Cells gems = board.of_color(color) & ~board.objects.hidden;
    const Cells left = at<-1, 0>(gems), right = at<1, 0>(gems);
    const Cells up = at<0, -1>(gems), down = at<0, 1>(gems);
    const Cells two_left = left & at<-1, 0>(left), two_right = right & at<1, 0>(right);
    const Cells two_up = up & at<0, -1>(up), two_down = down & at<0, 1>(down);
    const Cells from_left = at<-1, 0>(gems & loose), from_right = at<1, 0>(gems & loose);
    const Cells from_above = at<0, -1>(gems & loose), from_below = at<0, 1>(gems & loose);
    const Cells into_row = from_above | from_below, into_column = from_left | from_right;
    four |= (((two_left & right) | (left & two_right)) & into_row) |
            (((two_up & down) | (up & two_down)) & into_column);
    five |= (two_left & two_right & into_row) | (two_up & two_down & into_column);
    // An arm of two, with the gem coming from the side opposite to it.
    const Cells row_arm = (two_left & from_right) | (two_right & from_left);
    const Cells column_arm = (two_up & from_below) | (two_down & from_above);
    cross |= (row_arm & (two_up | two_down | (up & down))) |
             (column_arm & (two_left | two_right | (left & right)));
  }
  if ((five & loose).any()) return in_hand + merit::open_five;
  if ((cross & loose).any()) return in_hand + merit::open_cross;
  return in_hand + (merit::open_four * (four & loose).any());
}

}  // namespace tercet::lab
