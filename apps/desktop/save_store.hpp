// The save on disk. It never writes over a file that it could not read, or did not write.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "play/save/save.hpp"

namespace tercet::desktop {

class SaveStore {
 public:
  struct Loaded {
    play::Save save{};
    std::string notice{};  ///< For the player, if something went wrong.
  };

  /// An empty `folder` means that the system gave none.
  explicit SaveStore(const std::filesystem::path& folder);

  /// Moves a damaged or newer save aside, and starts afresh.
  Loaded load();
  /// The save as it is, or a fresh one. It touches nothing, and `store` then does nothing.
  play::Save peek() const;
  /// Returns a notice for the player the first time that it fails.
  std::optional<std::string> store(const std::string& text);

 private:
  /// None if there is no file, or it cannot be read.
  std::optional<std::string> text_on_disk() const;
  std::string keep_aside(const std::string& cause);

  std::filesystem::path file_;
  std::optional<std::string> known_;  ///< What the file held when it was last read or written.
  bool may_write_ = false;
  bool failing_ = false;
};

/// Where this platform keeps a user's game data; empty if that cannot be made.
std::filesystem::path usual_save_folder();

}  // namespace tercet::desktop
