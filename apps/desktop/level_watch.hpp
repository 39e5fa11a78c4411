// Notices when a level's file is saved again.
#pragma once

#include <optional>
#include <string>

#include "tercet/level.hpp"

namespace tercet::desktop {

class LevelWatch {
 public:
  /// The new level, or what is wrong with the file.
  struct Change {
    std::optional<Level> level{};
    std::string errors{};
  };

  /// `text` is what the file held when it was opened.
  LevelWatch(std::string file, std::string text);

  std::optional<Change> poll();

 private:
  std::string file_;
  std::optional<std::string> text_;  ///< None while the file cannot be read.
};

}  // namespace tercet::desktop
