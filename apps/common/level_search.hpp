// Finds the levels that a list of files, folders and packs stands for.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pack_file.hpp"
#include "report.hpp"

namespace tercet::cli {

struct PackPlace {
  std::shared_ptr<const PackFile> pack{};  // Null for a level that no pack lists.
  std::size_t place = 0;
};

struct FoundLevel {
  std::string file;
  std::string inner_name;  // Its path from the folder or pack that was named, or else its own name.
  PackPlace listed{};
  bool is_beside_pack = false;  // It lies in the folder of a pack that does not list it.
};

struct FoundLevels {
  std::vector<FoundLevel> levels;
  std::vector<std::shared_ptr<const PackFile>> packs;
  std::vector<Finding> passed_over;  // What a folder holds that was left out, and why.
  std::vector<Finding> warnings;     // Of levels beside a pack that does not list them.

  std::vector<std::string> files() const;
  // Those, and the packs.
  std::vector<std::string> inputs() const;
};

// The paths as given, with each folder replaced by the levels among the *.json files in and below
// it. Those are sorted by name, with 9 before 10. Hidden files and folders are left out, and so is
// `output_folder` if it lies below. A linked folder is read unless it has been read already.
// A pack is replaced by its levels, and a folder's pack.json sets the order of those that it lists.
// It warns on standard error of what it passes over, except for rulebooks that are in use. Throws
// `BadInput` for a folder without levels, and for more levels than one command takes, by number or
// by size.
FoundLevels find_levels(const std::vector<std::string>& paths,
                        const std::optional<std::string>& output_folder = {});

}  // namespace tercet::cli
