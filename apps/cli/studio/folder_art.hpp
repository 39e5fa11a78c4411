// A pack's theme and icon, which are the only files but JSON that the Studio reads.
#pragma once

#include <string>

#include "publish/bundle.hpp"
#include "studio/folder_paths.hpp"

namespace tercet::cli::studio {

// All paths start at `root`, and an empty one asks for nothing. Throws `HttpError` for a theme
// with an error, and for a file that is missing or lies outside.
publish::Files read_art(const fs::path& root, const std::string& theme, const std::string& icon);

}  // namespace tercet::cli::studio
