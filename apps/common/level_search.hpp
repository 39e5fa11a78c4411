// Finds the levels that a list of files and folders stands for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report.hpp"

namespace tercet::cli {

struct FoundLevels {
  std::vector<std::string> files;
  // For each file, its path from the folder that was named, or else its own name.
  std::vector<std::string> inner_names;
  std::vector<Finding> passed_over;  // What a folder holds that was left out, and why.
};

// The paths as given, with each folder replaced by the levels among the *.json files in and below
// it. Those are sorted by name, with 9 before 10. Hidden files and folders are left out, and so is
// `output_folder` if it lies below. A linked folder is read unless it has been read already.
// It warns on standard error of what it passes over, except for rulebooks that are in use. Throws
// `BadInput` for a folder without levels, and for more levels than one command takes, by number or
// by size.
FoundLevels find_levels(const std::vector<std::string>& paths,
                        const std::optional<std::string>& output_folder = {});

}  // namespace tercet::cli
