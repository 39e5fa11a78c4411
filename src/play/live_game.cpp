#include "play/live_game.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "play/hint.hpp"
#include "play/motion/pacing.hpp"
#include "rules/effort.hpp"

namespace tercet::play {
namespace {

/// Undo has the state before each of the last so many moves, and before one in so many of the rest.
constexpr std::size_t snapshot_stride = 64;

/// The rules accept a hammer on a wall, but a player would rather keep it.
bool is_wasted(const Move& move, const Turn& turn, const Game& before) {
  if (move.kind == MoveKind::hammer) return turn.points == 0;
  if (move.kind == MoveKind::free_swap)
    return turn.points == 0 && before.piece(move.cell) == before.piece(move.to);
  if (move.kind == MoveKind::use)
    return std::ranges::count(turn.events, EventKind::blast, &Event::kind) ==
           std::ssize(turn.events);
  return move.kind == MoveKind::shuffle &&
         std::ranges::count(turn.events, EventKind::shuffle, &Event::kind) == 0;
}

}  // namespace

LiveGame::LiveGame(const Level& level, std::uint64_t seed, std::optional<Playback> playback,
                   Stock stock)
    : state_{Game(level, seed), std::move(stock)},
      seed_(seed),
      playback_(std::move(playback)),
      timeline_(Timeline::appearance({}, position(), 0)),
      best_move_(move_to_hint()),
      marks_(group_marks(state_.game, state_.tracker)) {
  state_.stock[MoveKind::add_moves] = 1;
  for (int own = 0; own < std::ssize(level.design().boosters); ++own)
    state_.stock[{MoveKind::use, own}] = own_booster_stock;
}

void LiveGame::resume(std::span<const Move> moves, Seconds clock_used, const Position& shown) {
  replay(moves);
  clock_used_ = clock_used;
  show(Timeline::appearance(shown, position(), time_));
}

void LiveGame::replay(std::span<const Move> moves) {
  for (const Move& move : moves) {
    const State before = state_;
    engine::play_without_events(state_.game, move, state_.tracker);
    commit(move, before);
  }
}

void LiveGame::advance(Seconds elapsed) {
  turns_.clear();
  time_ += elapsed * pace();
  if (clock_runs()) clock_used_ += elapsed;
  std::erase_if(effects_,
                [&](const Effect& effect) { return time_ >= effect.start + Effect::length; });
  sounds_.drop_before(time_ - pacing::latest_sound);
  play_waiting();
  if (playback_ && playback_->runs() && time_at_rest() >= pacing::replay_pause) play_recorded();
  // Swaps made in time are all played, and their cascades counted, before the clock ends the game.
  if (at_rest() && clock_runs() && seconds_left() == 0.0) play(Move::timeout());
}

void LiveGame::request(const Move& move) {
  if (!(move.kind == MoveKind::add_moves ? offers_moves() : takes_input())) return;
  if (move.kind == MoveKind::shuffle && is_shuffling()) return;
  waiting_.push_back({move});
  play_waiting();
}

bool LiveGame::is_shuffling() const {
  if (has_waiting()) return waiting_.back().move.kind == MoveKind::shuffle;
  return !at_rest() && !moves_.empty() && moves_.back().kind == MoveKind::shuffle &&
         timeline_.beats().front().kind != BeatKind::appear;
}

void LiveGame::request_tap(PieceId piece) {
  if (!takes_input()) return;
  waiting_.push_back({.follows = piece});
  play_waiting();
}

void LiveGame::impose(const Move& move) {
  if (!at_rest()) {
    effects_.clear();
    sounds_.clear();
  }
  play(move, true);
}

bool LiveGame::can_skip() const {
  return std::min(time_ - timeline_.start(), timeline_.end() - time_) >= pacing::patience;
}

bool LiveGame::skip() {
  if (!can_skip()) return false;
  time_ = timeline_.end();
  effects_.clear();
  sounds_.drop_before(time_);
  play_waiting();
  return true;
}

void LiveGame::undo() {
  if (!can_undo()) return;
  const Position shown = scene().position;
  const auto snapshot = history_.extract(std::prev(history_.end()));
  const std::vector<Move> since(moves_.begin() + static_cast<std::ptrdiff_t>(snapshot.key()),
                                moves_.end() - 1);
  state_ = snapshot.mapped();
  moves_.resize(snapshot.key());
  replay(since);
  if (playback_) {
    --playback_->shown;
    playback_->paused = true;
  }
  waiting_.clear();
  effects_.clear();
  sounds_.clear();
  show(Timeline::appearance(shown, position(), time_));
}

void LiveGame::toggle_pause() {
  if (playback_) playback_->paused = !playback_->paused;
}

void LiveGame::step() {
  if (!playback_ || playback_->at_end()) return;
  playback_->paused = true;
  effects_.clear();
  sounds_.clear();
  play_recorded();
}

void LiveGame::play_recorded() { play(playback_->moves[playback_->shown++], true); }

void LiveGame::play_waiting() {
  while (at_rest() && !waiting_.empty()) {
    const auto [move, follows] = waiting_.front();
    waiting_.pop_front();
    if (follows != 0) {
      tap_piece(follows);
    } else if (move.spends_turn() || stock(Booster::of(move)) > 0) {
      play(move);
    }
  }
}

void LiveGame::tap_piece(PieceId piece) {
  for (const Cell cell : level().design().cells()) {
    if (state_.tracker.id(cell) != piece) continue;
    play(Move::tap(cell));
    return;
  }
}

void LiveGame::play(const Move& move, bool imposed) {
  const State before = state_;
  const Position shown = position();
  Turn turn = state_.game.play(move, state_.tracker);
  if (turn.refusal == Refusal::no_match)
    refuse(Timeline::refusal(shown, Swap{move.cell, move.to}, time_));
  if (turn.refusal == Refusal::cannot_tap || turn.refusal == Refusal::fenced)
    refuse(Timeline::refusal(shown, move.cell, time_));
  if (turn.accepted()) {
    if (!imposed && is_wasted(move, turn, before.game)) {
      state_ = before;
      if (Booster::of(move).is_aimed()) refuse(Timeline::refusal(shown, move.cell, time_));
      if (move.kind == MoveKind::free_swap)
        refuse(Timeline::refusal(shown, Swap{move.cell, move.to}, time_));
      turns_.push_back({.move = move, .wasted = true});
      return;
    }
    commit(move, before);
    show(Timeline(shown, turn.events, level().design(), time_));
  }
  turns_.push_back({move, std::move(turn)});
}

void LiveGame::refuse(Timeline timeline) {
  timeline_ = std::move(timeline);
  lasting_marks_ = marks_;
  sounds_.add(timeline_);
}

void LiveGame::commit(const Move& move, const State& before) {
  history_.emplace(moves_.size(), before);
  if (const std::size_t old = moves_.size() - snapshot_stride; moves_.size() > snapshot_stride &&
                                                               old % snapshot_stride != 0 &&
                                                               old > history_.begin()->first)
    history_.erase(old);
  moves_.push_back(move);
  if (move.spends_turn()) ++state_.turns;
  if (stock(Booster::of(move)) > 0) --state_.stock[Booster::of(move)];
}

void LiveGame::show(Timeline timeline) {
  timeline_ = std::move(timeline);
  thinking_since_ = timeline_.end();
  effects_.insert(effects_.end(), timeline_.effects().begin(), timeline_.effects().end());
  sounds_.add(timeline_);
  if (has_ended()) sounds_.add_result(game(), timeline_.end());
  best_move_ = move_to_hint();
  lasting_marks_ = std::exchange(marks_, group_marks(state_.game, state_.tracker));
  std::erase_if(lasting_marks_, [&](const auto& mark) {
    const auto now = marks_.find(mark.first);
    return now == marks_.end() || now->second != mark.second;
  });
}

std::optional<Move> LiveGame::move_to_hint() const {
  if (!playback_) return best_move(game());
  if (playback_->at_end()) return std::nullopt;
  const Move& next = playback_->moves[playback_->shown];
  if (next.kind == MoveKind::tap) return next;
  if (next.kind != MoveKind::swap && next.kind != MoveKind::free_swap) return std::nullopt;
  return Move::swap({std::min(next.cell, next.to), std::max(next.cell, next.to)});
}

bool LiveGame::has_ended() const {
  return game().status() != Status::playing && (!playback_ || playback_->at_end());
}

bool LiveGame::takes_input() const {
  return !playback_ && game().status() == Status::playing && seconds_left() != 0.0;
}

int LiveGame::stock(Booster booster) const {
  const auto found = state_.stock.find(booster);
  return found == state_.stock.end() ? 0 : found->second;
}

bool LiveGame::offers_moves() const {
  return !playback_ && game().status() == Status::lost && game().end_reason() == EndReason::moves &&
         seconds_left() != 0.0 && stock(MoveKind::add_moves) > 0;
}

bool LiveGame::clock_runs() const {
  return seconds_left() && !clock_held_ && !history_.empty() && game().status() == Status::playing;
}

std::optional<Seconds> LiveGame::seconds_left() const {
  const std::optional<int> limit = level().design().seconds;
  if (!limit || playback_) return std::nullopt;
  return std::max(0.0, *limit - clock_used_);
}

Seconds LiveGame::clock_used() const {
  return std::min<Seconds>(clock_used_, level().design().seconds.value_or(0));
}

Seconds LiveGame::hint_age() const {
  return time_ - thinking_since_ -
         (playback_ || shows_first_move() ? 0 : pacing::hint_delay * pace());
}

std::optional<Move> LiveGame::hint() const {
  return hint_age() >= 0 && (settings_.hints || playback_) ? best_move_ : std::nullopt;
}

std::optional<Seconds> LiveGame::next_change() const {
  if (!at_rest() || !effects_.empty() || (playback_ && playback_->runs())) return 0;
  if (sounds_.has_more_after(time_)) return 0;
  if (hint() && hint_age() < (shows_first_move() ? pacing::first_move : pacing::hint_nudge))
    return 0;

  std::optional<Seconds> wait;
  if (best_move_ && settings_.hints && !hint()) wait = -hint_age() / pace();
  if (clock_runs()) {
    const Seconds to_next_second = *seconds_left() - std::ceil(*seconds_left()) + 1;
    wait = std::min(wait.value_or(to_next_second), to_next_second);
  }
  return wait;
}

}  // namespace tercet::play
