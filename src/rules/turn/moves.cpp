#include "rules/turn/moves.hpp"

#include "rules/turn/kernel.hpp"
#include "rules/turn/turn.hpp"

namespace tercet::engine {
namespace {

template <int Words>
void place(Play<Words>& play, Cell cell, Piece piece) {
  auto& board = play.board;
  const auto here = Bits<Words>::of(cell);
  const std::vector<Blocker>& table = play.level.design.pieces;
  if (play.sink) play.sink->removed(cell);
  board.locks.clear(here);
  board.erase(here);
  board.expect(piece, table);
  board.put(here, piece, table);
  if (piece.color == Color::random) pour(play, here);
  if (play.sink) play.sink->placed(cell);
}

template <int Words>
void use_booster(Play<Words>& play, const Move& move) {
  using Cells = Bits<Words>;
  if (move.kind == MoveKind::free_swap) {
    const SwapCells<Words> swap{Cells::of(move.cell), Cells::of(move.to)};
    swap_pieces(play, swap);
    resolve_swap(play, swap, false);
  } else if (move.kind == MoveKind::hammer) {
    Strike<Words> strike;
    begin_step(play);
    blast(play, strike, Shape::cell, Cells::slot_of(move.cell), Cells::slot_of(move.cell));
    finish_blast_step(play, strike);
    cascade(play);
  } else {
    if (move.kind == MoveKind::place) place(play, move.cell, move.piece);
    if (move.kind == MoveKind::shuffle) shuffle(play);
    fall_and_cascade(play);
  }
  if (!ends_after_resolve(play)) check_dead_board(play);
}

template <int Words>
void add_moves(Play<Words>& play, int count) {
  play.board.moves_left += count;
  play.board.status = Status::playing;
  play.board.reason = EndReason::none;
  if (play.sink) play.sink->counted_moves();
  check_dead_board(play);
}

}  // namespace

template <int Words>
void revive_dead_board(Play<Words>& play) {
  if (play.sink) play.sink->found_no_moves();
  if (play.level.rules.shuffle && shuffle(play)) {
    play.board.legal = find_legal_swaps(play);
  } else {
    end_game(play, Status::stuck, EndReason::no_moves);
  }
}

template <int Words>
void settle_quietly(Play<Words>& play) {
  auto& board = play.board;
  fall(play);
  while (clears(play)) {
    const Bits<Words> matched = find_matches(play).cells;
    if (matched.none()) break;
    if (play.counts.steps == last_step) {
      play.jammed = !shuffle(play);
      break;
    }
    begin_step(play);
    remove_gems(play, matched & ~locked(play));
    board.locks.decrement(matched & locked(play));
    fall(play);
  }
  board.score = 0;
  board.collected = {};
}

template <int Words>
TurnCounts play_move(const Layout<Words>& level, Position<Words>& board, const Move& move,
                     Recorder* recorder) {
  Play<Words> play{level, board, recorder};
  if (move.kind == MoveKind::swap) {
    const SwapCells<Words> swap{Bits<Words>::of(move.cell), Bits<Words>::of(move.to)};
    if (!recorder) return kernel_for(level, board.features).take_turn(level, board, swap);
    take_turn(play, swap);
  } else if (move.kind == MoveKind::add_moves) {
    add_moves(play, move.count);
  } else if (move.kind == MoveKind::timeout) {
    run_out(play, EndReason::time);
  } else {
    use_booster(play, move);
  }
  return play.counts;
}

#define TERCET_INSTANTIATE(Words)                \
  template void revive_dead_board(Play<Words>&); \
  template void settle_quietly(Play<Words>&);    \
  template TurnCounts play_move(const Layout<Words>&, Position<Words>&, const Move&, Recorder*);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
