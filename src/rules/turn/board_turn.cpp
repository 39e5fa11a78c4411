#include "rules/turn/board_turn.hpp"

#include <vector>

namespace tercet::engine {

template <int Words>
void advance_conveyors(Play<Words>& play) {
  using Cells = Bits<Words>;
  std::vector<Swap> trips;
  for (const std::vector<Cell>& belt : play.level.design.conveyors) {
    for (std::size_t i = 0; play.sink && i < belt.size(); ++i)
      if (play.board.filled.has(Cells::slot_of(belt[i])))
        trips.push_back({belt[i], belt[(i + 1) % belt.size()]});
    // The first cell holds each piece in turn on its way to the next cell.
    for (std::size_t i = 1; i < belt.size(); ++i)
      exchange(play, Cells::of(belt[0]) | Cells::of(belt[i]));
  }
  if (play.sink) play.sink->carried(EventKind::convey, trips);
}

template <int Words>
void spread_blockers(Play<Words>& play) {
  using Cells = Bits<Words>;
  auto& board = play.board;
  const std::vector<Blocker>& table = play.level.design.pieces;
  for (const int row : play.level.spreading_order) {
    if ((play.damaged >> row & 1) != 0) continue;
    Cells prey = beside(board.blocker[row]) & board.plain_unlocked() & ~play.level.conveyors;
    if (prey.none()) continue;
    for (int skip = board.chance.below(count(play, prey)); skip > 0; --skip)
      prey ^= Cells::of(prey.first());
    const Cells taken = Cells::of(prey.first());
    if (play.sink) play.sink->removed(first_cell(taken));
    board.erase(taken);
    board.put(taken, Piece::of_blocker(row, table[row].layers), table);
    if (play.sink)
      play.sink->spread(first_cell(beside(taken) & board.blocker[row]), first_cell(taken));
  }
}

template <int Words>
bool burn_fuses(Play<Words>& play) {
  const Bits<Words> burning = play.board.fuse.nonzero();
  play.board.fuse.decrement(burning);
  if (play.sink)
    for (const Cell cell : in_reading_order(burning)) play.sink->burned(cell);
  return (burning & ~play.board.fuse.nonzero()).any();
}

#define TERCET_INSTANTIATE(Words)                \
  template void advance_conveyors(Play<Words>&); \
  template void spread_blockers(Play<Words>&);   \
  template bool burn_fuses(Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
