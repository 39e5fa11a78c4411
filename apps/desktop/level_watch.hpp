// Notices when a level's file, or any rulebook that it inherits, is saved again.
#pragma once

#include <map>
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
  using Text = std::optional<std::string>;  ///< None while the file cannot be read.

  /// Notes each rulebook that the reading asks for, also one that is missing.
  Result<Level> read(const std::string& text);
  bool rulebook_changed() const;

  std::string file_;
  Text text_;
  std::map<std::string, Text> rulebooks_;
};

}  // namespace tercet::desktop
