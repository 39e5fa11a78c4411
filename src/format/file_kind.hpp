// What kind of file a text is. Whatever has to tell files apart asks here.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/json.hpp"

namespace tercet::format {

enum class FileKind : std::uint8_t {
  level,
  rulebook,
  replay,
  save,
  calibration,
  pack,
  bot,
  words,
  theme,
  replay_log,
  playtest_results,
  mapping,
  playtest_report,
  playtest_table,
  player_results,
  other_json,
  unknown
};

// No file of ours is longer, so this much of a file tells its kind.
inline constexpr std::size_t max_file_bytes = max_replay_bytes;

// As it stands after "a" in a sentence: "level", "playtest report".
std::string_view noun(FileKind kind);

// The kind that a key of this JSON names beyond doubt, if one does.
std::optional<FileKind> marked_kind(const Json& root);

// Whether JSON without a "grid" is meant to be a rulebook, rather than a level that lacks one.
bool is_rulebook(const Json& root);

struct FileIdentity {
  FileKind kind = FileKind::unknown;
  bool newer = false;                  // It is in a later format than this Tercet writes.
  bool marked = false;                 // A key shows its kind beyond doubt.
  std::vector<std::string> extends{};  // The paths, as it writes them.

  bool is_ours() const { return kind != FileKind::other_json && kind != FileKind::unknown; }
  // Text that says nothing about itself may be a level that is badly broken.
  bool may_be_level() const { return kind == FileKind::level || kind == FileKind::unknown; }
};

// Safe on any text. A broken file has the kind that it was meant to have, as far as that shows.
FileIdentity identify(std::string_view text);

}  // namespace tercet::format
