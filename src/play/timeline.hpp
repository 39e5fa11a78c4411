// The events of a move, laid out in time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/geometry.hpp"
#include "play/position.hpp"
#include "tercet/event.hpp"

namespace tercet::play {

enum class BeatKind : std::uint8_t {
  instant,  ///< Changes a counter or the status, in no time.
  appear,   ///< A position is put up without a move: the deal, or an undo.
  slide,    ///< A swap or a conveyor.
  refuse,   ///< A swap that goes out and comes back.
  outline,  ///< The matches of a step are shown.
  hit,      ///< Pieces go, change or are made.
  fall,     ///< Pieces fall, enter and leave.
  notice,   ///< Words over the board: no move is left, or spare moves score.
  shuffle,
};

/// Events that are shown together.
struct Beat {
  BeatKind kind = BeatKind::instant;
  Seconds start = 0;
  Seconds length = 0;
  std::vector<Event> events{};
  Position before{};
  Position after{};
};

/// Decoration that may outlast its beat, and that input never waits for. Places are in cells.
struct Effect {
  enum class Kind : std::uint8_t { burst, flash, points };
  static constexpr Seconds length = 0.9;

  Kind kind = Kind::burst;
  Seconds start = 0;
  Point at{};
  Color color = Color::none;
  std::int64_t points = 0;
};

class Timeline {
 public:
  /// For an accepted move.
  Timeline(Position before, std::span<const Event> events, Seconds start);
  /// For a refused swap of two pieces.
  static Timeline refusal(const Position& position, Swap swap, Seconds start);
  /// Shows `after`, popping in the pieces that `before` does not have in the same place.
  static Timeline appearance(const Position& before, const Position& after, Seconds start);

  Seconds end() const { return end_; }
  const Position& final_position() const { return position_; }
  const std::vector<Beat>& beats() const { return beats_; }
  const std::vector<Effect>& effects() const { return effects_; }
  /// Null once the timeline has ended.
  const Beat* beat_at(Seconds time) const;

 private:
  void add(BeatKind kind, Seconds length, std::span<const Event> events, Position after);
  void add_applied(BeatKind kind, Seconds length, std::span<const Event> events);
  void add_step(std::span<const Event> events);
  void add_effects(std::span<const Event> step);

  Position position_;
  Seconds end_;
  std::vector<Beat> beats_;
  std::vector<Effect> effects_;
};

/// The center of a cell, in cells from the board's top left corner.
constexpr Point center_of(Cell cell) { return {cell.column + 0.5, cell.row + 0.5}; }

}  // namespace tercet::play
