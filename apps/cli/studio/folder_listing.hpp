// The JSON files in and below a folder, without reading any.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "studio/folder_paths.hpp"

namespace tercet::cli::studio {

// What a change to a file changes too, unless it comes within one tick of the disk's clock.
struct FileStamp {
  std::uint64_t inode = 0;
  std::uint64_t size = 0;
  std::chrono::nanoseconds written{};  // Since 1970. A program can set this one.
  std::chrono::nanoseconds touched{};

  bool operator==(const FileStamp&) const = default;
};

struct ListedFile {
  fs::path place;  // Through any link.
  FileStamp stamp;
};

// By path from the folder.
struct FolderListing {
  std::map<std::string, ListedFile> files;
  std::map<std::string, std::string> unread;  // With the reason.
};

// Throws `HttpError` if the folder cannot be read, or holds too much.
FolderListing list_folder(const fs::path& root);

}  // namespace tercet::cli::studio
