// A pack on the disk.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "format/pack.hpp"

namespace tercet::cli {

struct PackFile {
  std::string path;
  format::Pack pack;
  std::vector<std::string> files;  // Its levels, as paths from the current folder.

  // The same for any path that it has.
  std::string locate(const std::string& inner) const;
};

// By what it holds, or else by its name.
bool is_pack_file(const std::string& path);

// Throws `BadInput`, also for each level that is not there.
std::shared_ptr<const PackFile> load_pack(const std::string& path);

}  // namespace tercet::cli
