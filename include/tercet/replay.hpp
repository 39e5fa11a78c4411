// The record of a game, and the proof that it happened. See docs/replays.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/event.hpp"
#include "tercet/game.hpp"
#include "tercet/level.hpp"
#include "tercet/move.hpp"

namespace tercet {

/// `read_replay` refuses more.
inline constexpr std::size_t max_replay_moves = 100'000;

struct RecordedMove {
  Move move{};
  std::uint64_t hash = 0;  ///< `Game::hash` after it.

  friend bool operator==(const RecordedMove&, const RecordedMove&) = default;
};

/// Where a list of moves leaves a game.
struct Outcome {
  std::int64_t score = 0;
  Status status = Status::playing;
  /// Hammers, switches, placements, shuffles and the level's own. A move that adds moves counts
  /// once for each five that it adds, rounded up.
  int boosters = 0;

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

struct Replay {
  Level level;  ///< As `read_replay` gives it, its games follow the rules of `revision`.
  std::uint64_t seed = 0;
  std::vector<RecordedMove> moves{};
  Outcome result{};
  int revision = rules_revision;
};

/// Plays the moves and writes down what happens. Refused moves change nothing, and are left out.
Replay record(const Level& level, std::uint64_t seed, std::span<const Move> moves);

/// What a replay must show besides being true. Whoever sends one chose its level and its seed, so
/// a server should give all three.
struct Expected {
  std::optional<Level> level{};  ///< Compared by what affects play, not by how it is written.
  std::optional<std::uint64_t> seed{};
  std::optional<int> max_boosters{};
};

/// The first thing found wrong with a replay, in the order of the checks.
enum class Mismatch : std::uint8_t {
  none,
  revision,  ///< This version of the library does not have the replay's rules.
  level,
  seed,
  refused,   ///< A move cannot be played.
  hash,      ///< A move leads to another position.
  boosters,  ///< A move goes over the allowance.
  effort,    ///< Playing it takes far more work than any real game. See docs/limits.md.
  result,    ///< The moves are right, but not the recorded result.
};
std::string_view name(Mismatch mismatch);

struct Verdict {
  Mismatch mismatch = Mismatch::none;
  std::string message{};  ///< The mismatch as a sentence; empty if there is none.
  /// A place in `Replay::moves`, if a move is at fault.
  std::optional<std::size_t> first_difference{};
  Outcome outcome{};  ///< As played here, as far as the check got. Never copied from the replay.

  bool valid() const { return mismatch == Mismatch::none; }
};

Verdict verify(const Replay& replay, const Expected& expected = {});

}  // namespace tercet
