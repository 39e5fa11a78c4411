// Reading and writing files. All but `read_file` throw `BadInput`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/level.hpp"
#include "tercet/replay.hpp"
#include "tercet/result.hpp"

namespace tercet::cli {

// Stops soon after `limit` bytes, which leaves enough for a reader to see that there are too many.
Result<std::string> read_file(const std::string& path, std::size_t limit);
std::string load_text(const std::string& path, std::size_t limit);

// Refuses more levels than one command takes, by number or by size.
void check_level_count(const std::vector<std::string>& files);

// The paths as given, with each folder replaced by the *.json files in and below it. Those are
// sorted by name, with 9 before 10. Hidden files and folders are left out. It checks their count.
std::vector<std::string> level_files(const std::vector<std::string>& paths);

Level load_level(const std::string& path);
Replay load_replay(const std::string& path);

// The file ends up with all of `text`, or stays as it was, even if the power fails. It keeps its
// permissions.
void save_file(const std::string& path, std::string_view text);

// Refuses now what `save_file` would refuse after a long wait. It leaves nothing behind.
void check_writable(const std::string& path);

bool is_same_file(const std::string& path, const std::string& other);

// The level's name, or else its file's without the folder and the extension.
std::string title(const Level& level, const std::string& path);

}  // namespace tercet::cli
