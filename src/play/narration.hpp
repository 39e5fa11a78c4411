// The game in words, for a screen reader.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "play/board_input.hpp"
#include "play/draw/draw_list.hpp"
#include "play/live_game.hpp"

namespace tercet::play {

/// As in `c4, red bomb, on 2 layers of jelly`.
std::string cell_in_words(Cell cell, const Game& game);
/// How the board is played by keyboard.
std::string keys_in_words(const LevelDesign& design);
/// As in ` Goals: red 12, all jelly.`, to follow a sentence; empty without goals.
std::string goals_in_words(const LevelDesign& design);
/// The score, and what is left of the moves and the goals; or how the game ended.
std::string standing_in_words(const Game& game);
/// Each text as a sentence, without the copies that are its shadows.
std::string words_of(const DrawList& list);

class Narrator {
 public:
  /// Tells these turns, or else what the keyboard has come to. Empty if nothing is new.
  std::string follow(std::span<const PlayedTurn> turns, const LiveGame& live,
                     const BoardInput& input);

 private:
  std::optional<Cell> cursor_;
  std::optional<Cell> selection_;
  Booster tool_ = MoveKind::swap;
};

}  // namespace tercet::play
