// What the standard library cannot ask of a disk.
#pragma once

#include <filesystem>
#include <system_error>

namespace tercet::cli {

// Waits until a file's content, or a folder's list of names, would outlast a power cut.
// Where the file system has no such request, that is no error.
std::error_code flush_to_disk(const std::filesystem::path& path);

// Gives `path` the owner and the group of `model`, as far as this user may.
void copy_owner(const std::filesystem::path& model, const std::filesystem::path& path);

}  // namespace tercet::cli
