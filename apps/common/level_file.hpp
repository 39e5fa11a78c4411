// Levels and rulebooks on the disk, with the files that they inherit.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tercet/json.hpp"

namespace tercet::cli {

// For the level or rulebook at `path`. Each path that it is asked to open is added to `inherited`,
// also one that cannot be read, so that a program can watch for it to be mended.
LevelFiles files_on_disk(const std::string& path, std::vector<std::string>* inherited = nullptr);

// Prints a level's `reading_warnings` on standard error.
void warn_of_reading(std::string_view text, const std::string& path);

// These two print those warnings too, and throw `BadInput`. The paths of the level's rulebooks are
// added to `inherited`.
Level level_from_text(std::string_view text, const std::string& path,
                      std::vector<std::string>* inherited = nullptr);
Level load_level(const std::string& path, std::vector<std::string>* inherited = nullptr);

// The level's name, or else its file's without the folder and the extension.
std::string title(const Level& level, const std::string& path);

// What `extends` must say in the file at `level` to name the file at `rulebook`.
std::string path_for_extends(const std::string& rulebook, const std::string& level);

}  // namespace tercet::cli
