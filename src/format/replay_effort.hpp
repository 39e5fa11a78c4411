// How much work a replay may take. See docs/limits.md.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "tercet/replay.hpp"

namespace tercet::format {

// It may rise but never fall, since a replay that verifies today must always do so.
inline constexpr std::int64_t max_replay_effort = 500'000'000;

// Like `record`, and adds the work of the moves to `effort`.
Replay record_metered(const Level& level, std::uint64_t seed, std::span<const Move> moves,
                      std::int64_t& effort);

// Like `verify`, but it asks `go_on` before each move, with that move's index. If it is told to
// stop, the verdict has no mismatch and only the outcome so far.
Verdict verify_while(const Replay& replay, const Expected& expected,
                     const std::function<bool(std::size_t)>& go_on);

// Like `verify`, on a new game of the replay's level and seed. If the verdict is valid, the game
// and its tracker are where the replay ends.
Verdict verify_onto(Game& game, Tracker& tracker, const Replay& replay);

}  // namespace tercet::format
