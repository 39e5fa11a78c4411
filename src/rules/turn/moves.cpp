#include "rules/turn/moves.hpp"

#include "rules/turn/kernel.hpp"
#include "rules/turn/turn.hpp"

namespace tercet::engine {
namespace {

// The hammer, or one of the level's own boosters.
template <int Words>
void strike_cell(Play<Words>& play, const Move& move) {
  const Firing firing{.origin = {Bits<Words>::slot_of(move.cell)}, .own = no_slot};
  begin_step(play);
  Strike<Words> strike = open_chain(play, Strike<Words>{});
  if (move.kind == MoveKind::use) {
    run_script(play, strike, play.level.specials.boosters[move.booster], firing);
  } else {
    blast(play, strike, Bits<Words>::of(move.cell), Shape::cell, firing);
  }
  finish_step(play, {.harvest = decide_chain(play, strike)});
  cascade(play);
}

template <int Words>
void use_booster(Play<Words>& play, const Move& move) {
  if (move.kind == MoveKind::free_swap) {
    const Action swap = MoveSet<Words>::action_of(move);
    swap_pieces(play, swap);
    resolve_action(play, swap, false);
  } else if (move.kind == MoveKind::hammer || move.kind == MoveKind::use) {
    strike_cell(play, move);
  } else {
    if (move.kind == MoveKind::place) place_piece(play, move.cell, move.piece);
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
  report(play, [](Recorder& recorder) { recorder.counted_moves(); });
  check_dead_board(play);
}

}  // namespace

template <int Words>
void place_piece(Play<Words>& play, Cell cell, Piece piece) {
  auto& board = play.board;
  const auto here = Bits<Words>::of(cell);
  while ((board.locks.nonzero() & here).any()) {
    board.locks.decrement(here);
    report(play, [&](Recorder& recorder) { recorder.unlocked(cell); });
  }
  board.mark_hollows();
  for (const Tier tier : {Tier::cover, Tier::piece})
    for_each_object(play, play.level.traits.of(tier), here,
                    [&](const Object<Words>& object) { remove_object(play, object); });
  board.cast |= cast_of(piece, play.level.rows);
  replace_piece(play, Bits<Words>::slot_of(cell), piece);
}

template <int Words>
void revive_dead_board(Play<Words>& play) {
  report(play, [](Recorder& recorder) { recorder.found_no_moves(); });
  if (play.level.rules.shuffle && shuffle(play)) {
    play.board.legal = find_legal_moves(play);
  } else {
    end_game(play, Status::stuck, EndReason::no_moves);
  }
}

template <int Words>
void show_matches(Play<Words>& play) {
  while (has_waiting_strikes(play) && play.counts.steps < last_step) {
    begin_step(play);
    finish_step(play, decide_without_matches(play, Bits<Words>{}));
  }
  const Matches<Words> found = find_matches(play);
  if (found.cells.none() || play.counts.steps == last_step) return;
  begin_step(play);
  report(play, [&](Recorder& recorder) { report_matches(recorder, play, found); });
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
    const Bits<Words> cleared = matched & ~locked(play);
    wear_covers_quietly(play, matched);
    remove_gems(play, cleared);
    board.locks.decrement(matched & board.locks.nonzero());
    fall(play);
  }
  board.score = 0;
  board.collected = {};
}

template <int Words>
TurnCounts play_move(const Layout<Words>& level, Position<Words>& board, const Move& move,
                     Audience audience) {
  Chain<Words> chain;
  Play<Words> play{level, board, audience, &chain};
  if (move.spends_turn()) {
    const Action action = MoveSet<Words>::action_of(move);
    const Features features = board.cast.features | (audience.follower ? feature::ids : 0);
    if (!audience.recorder)
      return kernel_for(level, features).take_turn(level, board, action, audience.follower);
    take_turn(play, action);
  } else if (move.kind == MoveKind::add_moves) {
    add_moves(play, move.count);
  } else if (move.kind == MoveKind::timeout) {
    run_out(play, EndReason::time);
  } else {
    use_booster(play, move);
  }
  return play.counts;
}

#define TERCET_INSTANTIATE(Words)                       \
  template void revive_dead_board(Play<Words>&);        \
  template void place_piece(Play<Words>&, Cell, Piece); \
  template void show_matches(Play<Words>&);             \
  template void settle_quietly(Play<Words>&);           \
  template TurnCounts play_move(const Layout<Words>&, Position<Words>&, const Move&, Audience);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
