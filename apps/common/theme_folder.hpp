// A theme on the disk.
#pragma once

#include <string>

#include "pack_file.hpp"
#include "play/theme/theme.hpp"

namespace tercet::cli {

// Reads the folder's files, and checks them. Its `files` are those to publish. Throws `BadInput`.
// Errors and warnings name files by their paths from the current folder.
play::Theme load_theme(const std::string& folder,
                       play::Strictness strictness = play::Strictness::strict);

// The same for the folder that a pack names. A pack that names none gets an empty theme.
play::Theme load_theme(const PackFile& pack);

}  // namespace tercet::cli
