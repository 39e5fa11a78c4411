#include "rules/turn/board_turn.hpp"

#include <vector>

#include "rules/events/trips.hpp"
#include "rules/turn/carrying.hpp"
#include "rules/turn/changes.hpp"
#include "rules/turn/dealing.hpp"

namespace tercet::engine {

template <int Words>
TERCET_FLATTEN void advance_conveyors(Play<Words>& play) {
  using Cells = Bits<Words>;
  const Cells laden = play.board.filled;
  carry(play, play.level.belts, &play.level.conveyors, 1);
  report(play, [&](Follower& follower) {
    Trips<Words> trips;
    for (const std::vector<Cell>& belt : play.level.design.conveyors)
      for (std::size_t i = 0; i < belt.size(); ++i)
        if (const Slot slot = Cells::slot_of(belt[i]); laden.has(slot))
          trips.add(slot, Cells::slot_of(belt[(i + 1) % belt.size()]));
    follower.moved(Motion::convey, trips);
  });
}

template <int Words>
void remove_pieces(Play<Words>& play, Bits<Words> cells) {
  act_and_report(
      play, cells, [&](Bits<Words> part) { play.board.erase(part); },
      [](Recorder& recorder, Cell cell, Piece piece) { recorder.removed(cell, piece); });
}

template <int Words>
void replace_piece(Play<Words>& play, Slot slot, Piece piece) {
  const auto here = Bits<Words>::of(slot);
  const Cell cell = Bits<Words>::cell_of(slot);
  remove_pieces(play, here & play.board.filled & ~play.board.objects.hollow);
  if (piece.kind == PieceKind::blocker) return add_blocker(play, slot, piece);
  play.board.put(slot, piece, play.level.rows);
  if (piece.color == Color::random) pour(play, here);
  if (piece.kind != PieceKind::empty)
    report(play, [&](Follower& follower) { follower.arrived(Arrival::placed, cell, cell); });
}

template <int Words>
void spread_blockers(Play<Words>& play) {
  using Cells = Bits<Words>;
  auto& board = play.board;
  const std::vector<Blocker>& table = play.level.design.pieces;
  for (const int row : play.level.spreading_order) {
    if ((play.damaged >> row & 1) != 0) continue;
    const bool is_floor = table[row].kind == Tier::floor;
    const Cells room = is_floor ? room_to_place(play, {.layer = Offer::Layer::floor})
                                : board.plain_unlocked() & ~play.level.conveyors;
    const Cells prey = beside(play, board.blocker[row]) & room;
    if (prey.none()) continue;
    const Slot slot = in_reading_place(play, prey, board.chance.below(count(play, prey)));
    const Cells taken = Cells::of(slot);
    const Piece grown = Piece::of_blocker(row, table[row].layers);
    if (table[row].kind != Tier::piece) {
      add_blocker(play, slot, grown);
      continue;
    }
    remove_pieces(play, taken);
    board.put(slot, grown, play.level.rows);
    report(play, [&](Follower& follower) {
      follower.arrived(Arrival::spread, Cells::cell_of(slot),
                       Cells::cell_of((beside(play, taken) & board.blocker[row]).first()));
    });
  }
}

template <int Words>
bool burn_fuses(Play<Words>& play) {
  const Bits<Words> burning = play.board.fuse.nonzero();
  play.board.fuse.decrement(burning);
  report(play, [&](Recorder& recorder) {
    for (const Cell cell : cell_list(burning)) recorder.burned(cell);
  });
  return (burning & ~play.board.fuse.nonzero()).any();
}

#define TERCET_INSTANTIATE(Words)                         \
  template void advance_conveyors(Play<Words>&);          \
  template void remove_pieces(Play<Words>&, Bits<Words>); \
  template void replace_piece(Play<Words>&, Slot, Piece); \
  template void spread_blockers(Play<Words>&);            \
  template bool burn_fuses(Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
