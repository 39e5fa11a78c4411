// The numbers and sentences that the window shows.
#pragma once

#include <cstdint>
#include <string>

#include "play/geometry.hpp"
#include "play/stock.hpp"
#include "play/words/words.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// As in `13k` from 10,000 on, rounded up, for where room is short.
std::string abridged(const Words& words, std::int64_t number);
/// As in `1:05`, rounded up so that `0:00` means that time is up.
std::string clock_text(Seconds left);
/// As in `March 9`, from the days since 1970-01-01.
std::string date_text(const Words& words, int day);

std::string booster_name(const Words& words, MoveKind booster);
std::string booster_name(const Words& words, Booster booster, const LevelDesign& design);
/// For the prompt above the board.
std::string how_to_use(const Words& words, Booster booster, const LevelDesign& design);
std::string how_to_tap(const Words& words, const LevelDesign& design);
/// The `lesson` in the level's `meta`, or nothing.
std::string lesson_of(const LevelDesign& design);
std::string title_of(const Words& words, const LevelDesign& design);
/// What a level asks of the player, in one line.
std::string summary_of(const Words& words, const LevelDesign& design);

std::string headline_of(const Words& words, Status status);
std::string explanation_of(const Words& words, EndReason reason, const LevelDesign& design);

/// For an announcement. `outcome` is how its move leaves the game.
std::string headline_of(const Words& words, const Event& event, const LevelDesign& design);
std::string explanation_of(const Words& words, const Event& event, Status outcome);

}  // namespace tercet::play
