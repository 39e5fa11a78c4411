// Levels, replays, events and positions as JSON text, in UTF-8.
// See docs/level-format.md, docs/replays.md and docs/events.md.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/event.hpp"
#include "tercet/game.hpp"
#include "tercet/level.hpp"
#include "tercet/replay.hpp"
#include "tercet/result.hpp"

namespace tercet {

/// The newest versions that can be read. A file is written in the lowest version that holds it.
inline constexpr int level_format_version = 2;
inline constexpr int replay_format_version = 2;

inline constexpr std::size_t max_level_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_replay_bytes = std::size_t{16} << 20;
inline constexpr int max_json_depth = 64;  ///< Of a level; a replay has one more around it.

/// Of all that one level inherits through `extends`. Its own bytes count too.
inline constexpr int max_inherited_files = 32;
inline constexpr int max_inherited_depth = 8;
inline constexpr std::size_t max_inherited_bytes = std::size_t{1} << 20;

/// Where the rulebooks that a level extends come from. The library opens no file itself.
struct LevelFiles {
  std::string name;  ///< The level's own path, with `/` between folders. It may be empty.
  /// Gives a rulebook's text, or a problem that says why it cannot. The path is the one that
  /// `extends` has, joined to the folder of the file that names it, with each `.` and `..` resolved
  /// by its text alone. It is asked once for each path. A level may name any path at all, so check
  /// it if you do not trust the level.
  std::function<Result<std::string>(const std::string& path)> open;
};

/// Safe on any text. Every problem has a line and a column, unless the text is too long to read.
/// Without `files`, a level that has `extends` is refused.
Result<Level> read_level(std::string_view text);
Result<Level> read_level(std::string_view text, const LevelFiles& files);

/// Everything that there is to say about a level's text.
struct LevelReport {
  bool parsed = false;  ///< The text is JSON within the limits, whether or not it is a level.
  std::vector<Problem> errors{};  ///< Those of `read_level`.
  /// `reading_warnings`, then `Level::warnings` with their lines; none if it has errors.
  std::vector<Problem> warnings{};
};
LevelReport check_level(std::string_view text);
LevelReport check_level(std::string_view text, const LevelFiles& files);

/// Only the warnings about the text itself, which a `Level` no longer knows of: blank cells that
/// `read_level` skips. Safe on any text. It makes no level and deals no game.
std::vector<Problem> reading_warnings(std::string_view text);

/// Laid out for people, with all that the level inherits and without the keys that have their
/// defaults. Reading it gives an equal design, except that pieces, specials, boosters and caps come
/// back sorted by name, and a `meta` that is not JSON as a JSON string.
std::string write_level(const Level& level);

/// Safe on any text. It plays no move: `verify` says whether the replay is true.
Result<Replay> read_replay(std::string_view text);
std::string write_replay(const Replay& replay);

/// A list, on one line. `level` gives blockers and goals their names.
std::string write_events(std::span<const Event> events, const Level& level);

/// What a player can see of a game, and its hash, on one line. To store a game, write its replay.
std::string write_position(const Game& game);

}  // namespace tercet
