// A player's games in one file, which holds each level once. See docs/replays.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "tercet/replay.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// A browser gives a whole origin about 5 MB.
inline constexpr std::size_t replay_log_room = std::size_t{1} << 20;

// Safe on any text. It plays no move.
Result<std::vector<Replay>> read_replay_log(std::string_view text);

// Says what is wrong with a game, if anything is.
using GameReader = std::function<std::optional<Problem>(const Replay& replay)>;

// A player's later export repeats the earlier one, where a lost game may since have had more moves.
class ReplayLogReader {
 public:
  // Passes on each game that it has not met before, until one has a problem.
  std::vector<Problem> read(std::string_view text, const GameReader& read_game);

 private:
  // The level's id, the seed, and the hash before any extra moves.
  std::set<std::tuple<std::string, std::uint64_t, std::uint64_t>> seen_;
};

// The text of a log, which may be empty, with more games at its end. The oldest games go until it
// fits in `room`, though never the last.
Result<std::string> extend_replay_log(std::string_view text, std::span<const Replay> more,
                                      std::size_t room = replay_log_room);

}  // namespace tercet::format
