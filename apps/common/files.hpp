// Reading and writing files. Those that load, save or check throw `BadInput`.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "format/file_kind.hpp"
#include "tercet/level.hpp"
#include "tercet/replay.hpp"
#include "tercet/result.hpp"

namespace tercet::cli {

// Stops soon after `limit` bytes, which leaves enough for a reader to see that there are too many.
Result<std::string> read_file(const std::string& path, std::size_t limit);
std::string load_text(const std::string& path, std::size_t limit);

// Unknown unless it is an ordinary file, since reading a pipe would use it up.
format::FileIdentity identify_file(const std::string& path);

// Prints a level's `reading_warnings` on standard error.
void warn_of_reading(std::string_view text, const std::string& path);

// Every level that a command plays is read by `level_from_text`, which also warns. The paths of
// its rulebooks are added to `inherited`.
Level level_from_text(std::string_view text, const std::string& path,
                      std::vector<std::string>* inherited = nullptr);
Level load_level(const std::string& path, std::vector<std::string>* inherited = nullptr);
Replay load_replay(const std::string& path);

// A text that is too long to hold is given to a sink in parts.
using TextSink = std::function<void(std::string_view part)>;
using TextSource = std::function<void(const TextSink& write)>;

// The file ends up with all of `text`, or stays as it was, even if the power fails. It keeps its
// permissions, and its owner where that may be set. A link is written through.
void save_file(const std::string& path, std::string_view text);
void save_file(const std::string& path, const TextSource& source);

// The unfinished file that is being saved, or null. A signal handler that ends the program may
// call this, to remove it.
const char* draft_in_hand();

// Refuses now what `save_file` would refuse after a long wait. It leaves nothing behind.
void check_writable(const std::string& path);

// Absolute, and through every symbolic link, also one whose target is not there yet. If the links
// cannot be followed, it is the path as given.
std::string true_path(const std::string& path);

bool is_same_file(const std::string& path, const std::string& other);

// The level's name, or else its file's without the folder and the extension.
std::string title(const Level& level, const std::string& path);

}  // namespace tercet::cli
