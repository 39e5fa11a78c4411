// What a level lets a player tap, and what a tap or a booster would take.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "tercet/game.hpp"

namespace tercet::play {

/// It is played by groups, or one of its specials is fired by a tap.
bool has_taps(const LevelDesign& design);
/// A touch on this piece means a tap, even if the tap would be refused.
bool invites_tap(Piece piece, const Level& level);
/// The group that a tap on the cell would take.
std::optional<TapGroup> group_at(Cell cell, const Game& game);

/// For each plain gem whose group would make a special, the kinds that it may be.
using GroupMarks = std::map<PieceId, std::vector<Special>>;
GroupMarks group_marks(const Game& game, const Tracker& tracker);

/// In groups play, the specials beside the cell that a tap on it could combine with.
std::vector<Cell> partners_of(Cell cell, const Game& game);

/// The cells that a booster's own blasts would cover. What is left to chance is left out.
std::vector<Cell> cells_covered_by(const Move& booster, Game game);

}  // namespace tercet::play
