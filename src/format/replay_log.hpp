// A player's games in one file, which holds each level once. See docs/replays.md.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/replay.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// A browser gives a whole origin about 5 MB.
inline constexpr std::size_t replay_log_room = std::size_t{1} << 20;

// Safe on any text. It plays no move.
Result<std::vector<Replay>> read_replay_log(std::string_view text);

// The text of a log, which may be empty, with more games at its end. The oldest games go until it
// fits in `room`, though never the last.
Result<std::string> extend_replay_log(std::string_view text, std::span<const Replay> more,
                                      std::size_t room = replay_log_room);

}  // namespace tercet::format
