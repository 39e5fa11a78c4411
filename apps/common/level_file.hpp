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

struct LevelFromDisk {
  Result<Level> level;                 // `in_file` puts each of its problems under the right file.
  std::vector<std::string> inherited;  // As far as the reading got, even if it failed.
};
// `text` is that of the file at `path`. It prints nothing and throws nothing.
LevelFromDisk read_level_at(std::string_view text, const std::string& path);

// What `extends` must say in the file at `level` to name the file at `rulebook`.
std::string path_for_extends(const std::string& rulebook, const std::string& level);

}  // namespace tercet::cli
