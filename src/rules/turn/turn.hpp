// The start of a game, and a turn from its move to its end.
#pragma once

#include <cstdint>
#include <utility>

#include "rules/turn/board_turn.hpp"
#include "rules/turn/resolve.hpp"

namespace tercet::engine {

template <class AnyPlay>
void end_game(AnyPlay& play, Status status, EndReason reason) {
  play.board.status = status;
  play.board.reason = reason;
  report(play, [](Recorder& recorder) { recorder.ended(); });
}

template <class AnyPlay>
void run_out(AnyPlay& play, EndReason reason) {
  end_game(play, play.level.design.goals.empty() ? Status::over : Status::lost, reason);
}

// Shuffles, or ends the game as stuck.
template <int Words>
void revive_dead_board(Play<Words>& play);

template <class AnyPlay>
void check_dead_board(AnyPlay& play) {
  const auto legal = find_legal_moves(play);
  // One at a time: a wider copy would wait for them to reach memory, and the next move with it.
  play.board.legal.right = legal.right;
  play.board.legal.down = legal.down;
  play.board.legal.taps = legal.taps;
  if (!legal.any()) [[unlikely]]
    revive_dead_board(play.general());
}

template <class AnyPlay>
void play_finale(AnyPlay& play) {
  auto& board = play.board;
  report(play, [](Recorder& recorder) { recorder.began_finale(); });
  while (play.has(feature::specials) && play.counts.steps < last_step) {
    const auto leftovers = combining(play) & ~locked(play);
    if (leftovers.none()) break;
    begin_step(play);
    finish_step(play, decide_without_matches(play, leftovers));
    cascade(play);
  }
  if (!play.level.design.moves || board.moves_left == 0) return;
  board.score += board.moves_left * play.level.points.spare_move;
  report(play, [](Recorder& recorder) { recorder.paid_bonus(); });
}

template <class AnyPlay>
TERCET_NOINLINE void win(AnyPlay& play) {
  play.board.status = Status::won;
  if (play.level.rules.finale) play_finale(play);
  end_game(play, Status::won, EndReason::goals);
}

// After a resolve. Returns whether the game has ended.
template <class AnyPlay>
bool ends_after_resolve(AnyPlay& play) {
  if (goals_met(play)) {
    win(play);
    return true;
  }
  if (play.jammed) [[unlikely]]
    end_game(play, Status::stuck, EndReason::no_moves);
  return play.jammed;
}

template <class AnyPlay>
void swap_pieces(AnyPlay& play, Action swap) {
  exchange(play, Exchange<AnyPlay::words>(swap.from, swap.to));
  report(play, [&](Follower& follower) { report_swap(follower, swap, play.board.filled); });
}

// `must_match` is set for a move that would have been refused without a match or a firing.
template <class AnyPlay>
void resolve_action(AnyPlay& play, Action action, bool must_match) {
  if (takes_group(play, action)) {
    begin_step(play);
    finish_step(play, decide_matches(play, tapped_match(play, action.to)), action);
    action = {};
  } else if (fires(play, action)) {
    begin_step(play);
    finish_step(play, decide_firing(play, action), action);
    action = {};
  } else if (!must_match && (!clears(play) || !find_stretches(play).any())) {
    fall_and_cascade(play, action);
    return;
  }
  cascade(play, action);
}

// The move must be legal.
template <class AnyPlay>
void take_turn(AnyPlay& play, Action action) {
  auto& board = play.board;
  if (is_tap(play, action)) {
    report(play,
           [&](Recorder& recorder) { recorder.tapped(CellsOf<AnyPlay>::cell_of(action.to)); });
  } else {
    // An empty cell is never the one that is dragged.
    if (play.has(feature::swap_empty) && !board.filled.has(action.from))
      std::swap(action.from, action.to);
    swap_pieces(play, action);
  }
  --board.moves_left;
  if (play.has(feature::rulebook)) ++board.moves_spent;
  report(play, [](Recorder& recorder) { recorder.counted_moves(); });
  resolve_action(play, action, !play.has(feature::variants));
  if (ends_after_resolve(play)) return;

  if (play.has(feature::conveyors)) {
    advance_conveyors(play.general());
    fall_and_cascade(play);
    if (ends_after_resolve(play)) return;
  }

  if (play.has(feature::blockers | feature::objects) &&
      ((board.cast.rows | board.cast.objects) & play.level.traits.spreads) != 0)
    spread_blockers(play.general());
  if (play.has(feature::objects) &&
      (board.cast.objects & (play.level.traits.has_turn | play.level.traits.spreads)) != 0) {
    if (run_turn_triggers(play.general())) fall_and_cascade(play);
    if (ends_after_resolve(play)) return;
  }
  if (play.has(feature::fuses) && burn_fuses(play.general())) {
    end_game(play, Status::lost, EndReason::fuse);
  } else if (board.moves_left == 0) {
    run_out(play, EndReason::moves);
  } else {
    check_dead_board(play);
  }
}

// Resolves what the author left floating or matched, and counts none of it.
template <int Words>
void settle_quietly(Play<Words>& play);

template <class AnyPlay>
void start_game(AnyPlay& play, std::uint64_t seed) {
  const auto& level = play.level;
  play.board = level.start;
  play.board.seed(seed);
  if (play.has(feature::rulebook) && level.digits != 0) color_digits(play.general());
  if (level.dealt.any()) deal(play, level.dealt);
  if ((level.cells & ~play.board.filled).any() || play.has(feature::loose_blockers) ||
      find_stretches(play).any())
    settle_quietly(play.general());
  if (play.jammed) {
    end_game(play, Status::stuck, EndReason::no_moves);
  } else {
    check_dead_board(play);
  }
}

}  // namespace tercet::engine
