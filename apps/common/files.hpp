// Reading and writing files. Those that load, save or check throw `BadInput`.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "format/file_kind.hpp"
#include "tercet/result.hpp"

namespace tercet::cli {

// Stops soon after `limit` bytes, which leaves enough for a reader to see that there are too many.
Result<std::string> read_file(const std::string& path, std::size_t limit);
std::string load_text(const std::string& path, std::size_t limit);
// For a path that another file names. It refuses a pipe, since opening one could wait forever.
Result<std::string> read_ordinary_file(const std::string& path, std::size_t limit);

// Unknown unless it is an ordinary file, since reading a pipe would use it up.
format::FileIdentity identify_file(const std::string& path);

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
// False if there is nothing at the path, or it cannot be looked at.
bool is_folder(const std::string& path);

}  // namespace tercet::cli
