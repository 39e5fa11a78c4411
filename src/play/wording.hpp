// The numbers and sentences that the window shows.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "play/geometry.hpp"
#include "play/stock.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

/// As in `12,340`.
std::string grouped(std::int64_t number);
/// As in `1 move` and `2 moves`.
std::string counted(std::int64_t count, const std::string& noun);
/// As in `13k` from 10,000 on, rounded up, for where room is short.
std::string abridged(std::int64_t number);
/// As in `1:05`, rounded up so that `0:00` means that time is up.
std::string clock_text(Seconds left);
/// As in `March 9`, from the days since 1970-01-01.
std::string date_text(int day);

/// A name from a level, with spaces for its underscores.
std::string spelled_out(std::string_view name);
std::string booster_name(MoveKind booster);
std::string booster_name(Booster booster, const LevelDesign& design);
/// For the prompt above the board.
std::string how_to_use(Booster booster, const LevelDesign& design);
std::string how_to_tap(const LevelDesign& design);
/// `swap`, or `move` in a level that has taps.
std::string move_noun(const LevelDesign& design);
/// The `lesson` in the level's `meta`, or nothing.
std::string lesson_of(const LevelDesign& design);
std::string title_of(const LevelDesign& design);
/// What a level asks of the player, in one line.
std::string summary_of(const LevelDesign& design);

std::string headline_of(Status status);
std::string explanation_of(EndReason reason, const LevelDesign& design);

/// For an announcement. `outcome` is how its move leaves the game.
std::string headline_of(const Event& event, const LevelDesign& design);
std::string explanation_of(const Event& event, Status outcome);

}  // namespace tercet::play
