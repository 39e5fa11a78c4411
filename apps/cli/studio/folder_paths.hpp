// Which paths the Studio may read and write. `root` is the folder's canonical path.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "tercet/result.hpp"

namespace tercet::cli::studio {

namespace fs = std::filesystem;

// A hidden file or folder, or node_modules.
bool is_left_out(std::string_view name);

// Why this is not a plain relative path, if it is not.
std::optional<std::string> fault_in_path(const std::string& path);

// Whether a link at `place`, or on the way to it, leads out of the folder.
bool leads_outside(const fs::path& root, const fs::path& place);

// Where the JSON file at `path` truly is or would be, unless it is closed to the Studio.
Result<fs::path> locate_file(const fs::path& root, const std::string& path);

}  // namespace tercet::cli::studio
