// Measures a game's work without a clock, so that a limit on it falls alike everywhere.
//
// Effort is part of the stored formats: a replay that is within the limit today must stay so. It is
// therefore counted in things that the rules fix, never in how the engine finds them, and no weight
// here may rise. docs/limits.md defines it.
#pragma once

#include <cstdint>

#include "tercet/game.hpp"

namespace tercet::engine {

namespace effort {
inline constexpr int step = 200;
inline constexpr int cleared_gem = 6;
inline constexpr int weight_in_draw = 2;
inline constexpr int piece_along_lane = 2;

// Work that grows with the board is counted in scans of it.
constexpr int of_scan(int width, int height) {
  if (width <= 8 && height <= 8) return 8;
  return width <= 12 && height <= 10 ? 16 : 32;
}

enum class Scans : std::uint8_t {
  color_tried = 1,
  cap_in_draw = 1,
  planting_candidate = 2,
  slide = 4,
  fall_along_lanes = 8,
  spawn_along_lanes = 8,
  sound_candidate = 40,
};

// These count only in a level that uses a rulebook's keys.
inline constexpr int scans_of_effect = 2;
inline constexpr int scans_of_area_part = 4;
inline constexpr int scans_of_flyer = 4;
inline constexpr int scans_of_changed_cell = 2;
// And these only where a piece has an elaborate trait.
inline constexpr int scans_of_hit_piece = 2;
inline constexpr int scans_of_flyer_among_pieces = 16;
}  // namespace effort

// Like `Game::play`, and adds the move's effort to `total`. With a tracker, it keeps the ids in
// step but makes no events, which takes little more time.
Turn play_metered(Game& game, const Move& move, std::int64_t& total, Tracker* tracker = nullptr);

// The same where the effort does not matter.
Turn play_without_events(Game& game, const Move& move, Tracker& tracker);

}  // namespace tercet::engine
