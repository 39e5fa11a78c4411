// The events of a move, laid out in time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/geometry.hpp"
#include "play/motion/effects.hpp"
#include "play/motion/position.hpp"
#include "play/motion/schedule.hpp"
#include "tercet/event.hpp"

namespace tercet::play {

enum class BeatKind : std::uint8_t {
  instant,  ///< Changes a counter or the status, in no time.
  appear,   ///< A position is put up without a move: the deal, or an undo.
  slide,    ///< A swap.
  convey,
  refuse,   ///< A swap that goes out and comes back.
  tap,      ///< A tapped piece dips.
  shake,    ///< A piece refuses a tap or a booster.
  outline,  ///< The matches of a step are shown.
  hit,      ///< Pieces go, change or are made.
  replace,  ///< A blocker spreads, or a booster places a piece.
  change,   ///< Effects place, move and count things.
  burn,
  finale,    ///< Words over the board, before leftover specials fire.
  fall,      ///< Pieces fall, enter and leave.
  announce,  ///< Words over the board: no swap is left, or spare moves score.
  shuffle,
};

/// A piece that has gone, but is seen until what it becomes takes its place.
struct Remnant {
  PieceId id = 0;
  PlacedPiece placed{};
  Seconds from = 0;  ///< By its beat's clock.
  Seconds until = 0;
};

/// Events that are shown together.
struct Beat {
  BeatKind kind = BeatKind::instant;
  Seconds start = 0;
  Seconds length = 0;
  std::vector<Event> events{};
  Position before{};
  Position after{};
  std::vector<Seconds> cues{};  ///< When each event is seen, by the beat's own clock.
  std::vector<Blast> blasts{};
  std::vector<Trail> trails{};
  std::vector<Remnant> remnants{};
  int step = 0;
  bool only_detects = false;  ///< An outline of matches that will stay.
  double rate = 1;            ///< How fast its own clock runs, from 0 at `start`.

  Seconds time_of(Seconds own_time) const { return start + own_time / rate; }
};

class Timeline {
 public:
  /// For an accepted move.
  Timeline(Position before, std::span<const Event> turn, const LevelDesign& design, Seconds start);
  /// For a refused swap, of two pieces or of one with an empty cell.
  static Timeline refusal(const Position& position, Swap swap, Seconds start);
  /// For a move on one cell that would do nothing.
  static Timeline refusal(const Position& position, Cell cell, Seconds start);
  /// Shows `after`, popping in the pieces that `before` does not have in the same place.
  static Timeline appearance(const Position& before, const Position& after, Seconds start);

  Seconds start() const { return start_; }
  Seconds end() const { return end_; }
  const Position& final_position() const { return position_; }
  const std::vector<Beat>& beats() const { return beats_; }
  const std::vector<Effect>& effects() const { return effects_; }
  /// Null once the timeline has ended.
  const Beat* beat_at(Seconds time) const;

 private:
  Timeline(Position before, Seconds start);

  void add(BeatKind kind, std::span<const Event> events, Schedule schedule, Position after);
  void add_applied(BeatKind kind, std::span<const Event> events, Schedule schedule);
  void add_step(std::span<const Event> events, const LevelDesign& design);
  void hurry();

  Position position_;
  Seconds start_;
  Seconds end_;
  std::vector<Beat> beats_;
  std::vector<Effect> effects_;
};

}  // namespace tercet::play
