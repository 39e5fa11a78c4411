// Files in the order in which people number them.
#pragma once

#include <string>
#include <vector>

namespace tercet::cli {

// Sorts in any letter case, with level9 before level10.
std::string sort_key(const std::string& path);

// The paths in a folder that are not hidden, in that order. Throws `BadInput`.
std::vector<std::string> visible_entries(const std::string& folder);

}  // namespace tercet::cli
