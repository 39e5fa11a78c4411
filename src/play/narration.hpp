// The game in words, for a screen reader.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "play/board_input.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

/// As in `Orchard: a board of 8 columns and 9 rows`.
std::string board_in_words(const Words& words, const LevelDesign& design);
/// How the board is played by keyboard.
std::string keys_in_words(const Words& words, const LevelDesign& design);
/// As in `Goals: red 12, all jelly.`; empty without goals.
std::string goals_in_words(const Words& words, const LevelDesign& design);
/// The score, and what is left of the moves, the time and the goals; or how the game ended.
std::string standing_in_words(const LiveGame& live);

class Narrator {
 public:
  /// Tells these turns, or else what the keyboard, the hint or the clock has come to. Empty if
  /// nothing is new.
  std::string follow(std::span<const PlayedTurn> turns, const LiveGame& live,
                     const BoardInput& input);

 private:
  std::string follow_input(const LiveGame& live, const BoardInput& input);
  std::string follow_hint(const LiveGame& live);
  std::string follow_clock(const LiveGame& live);

  std::optional<Cell> cursor_;
  std::optional<Cell> selection_;
  Booster tool_ = MoveKind::swap;
  bool hinted_ = false;
  std::optional<Seconds> seconds_left_;
};

}  // namespace tercet::play
