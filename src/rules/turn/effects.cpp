#include "rules/turn/effects.hpp"

#include <bit>

namespace tercet::engine {

template <int Words>
void convert(Play<Words>& play, Bits<Words> gems, Kinds kinds) {
  using Cells = Bits<Words>;
  auto& board = play.board;
  board.fuse.clear(gems);
  if (std::has_single_bit(kinds)) {
    board.special.set(gems, std::countr_zero(kinds));
  } else {
    Kinds waiting = 0;
    in_reading_order(gems, [&](Slot slot) {
      if (waiting == 0) waiting = kinds;
      board.special.set(Cells::of(slot), std::countr_zero(waiting));
      waiting &= waiting - 1;
    });
  }
  report(play, [&](Recorder& recorder) {
    for (const Cell cell : cell_list(gems)) recorder.transformed(cell);
  });
}

#define TERCET_INSTANTIATE(Words) template void convert(Play<Words>&, Bits<Words>, Kinds);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
