// One file of the Studio's folder: reading it, and changing it only as it was last seen.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "studio/folder_paths.hpp"

namespace tercet::cli::studio {

constexpr std::size_t max_file_mib = 4;
constexpr std::size_t max_file_size = max_file_mib << 20U;

// The file's exact text, and a hash of it.
struct FileText {
  std::string text;
  std::string version;

  bool operator==(const FileText&) const = default;
};

// Nothing where there is no file.
using FileOnDisk = std::optional<FileText>;

std::string version_of(std::string_view text);

// Refuses a file that is not ordinary, too large or not UTF-8. `file` is from `locate_file`.
Result<FileOnDisk> read_text_file(const fs::path& file);

// What the disk has instead of the version that the page saw.
struct Clash {
  FileOnDisk found;
};

// These change nothing if there is a clash. They throw `HttpError`.
std::optional<Clash> save_as_seen(const fs::path& root, const std::string& path,
                                  const std::string& text, const std::optional<std::string>& seen);
std::optional<Clash> remove_as_seen(const fs::path& root, const std::string& path,
                                    const std::optional<std::string>& seen);

}  // namespace tercet::cli::studio
