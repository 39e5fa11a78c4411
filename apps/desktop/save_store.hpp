// The save and the replays on disk. It never writes over a file that it could not read, or did not
// write.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "play/app.hpp"

namespace tercet::desktop {

class SaveStore {
 public:
  struct Loaded {
    play::Save save{};
    play::Notice notice{};  ///< For the player, if something went wrong.
  };

  /// An empty `folder` means that the system gave none.
  explicit SaveStore(const std::filesystem::path& folder);

  /// Moves a damaged or newer save aside, and starts afresh.
  Loaded load();
  /// The save as it is, or a fresh one. It touches nothing, and `store` then does nothing.
  play::Save peek() const;
  /// Returns a notice for the player the first time that it fails.
  std::optional<play::Notice> store(const std::string& text);
  /// Empty if there are none.
  std::string replays() const;
  std::optional<play::Notice> store_replays(const std::string& text) const;
  /// Into the player's downloads, or else beside the save. It replaces no file.
  play::Notice write_export(const play::Export& file) const;

 private:
  /// None if there is no file, or it cannot be read.
  std::optional<std::string> text_on_disk() const;
  std::filesystem::path replays_file() const { return file_.parent_path() / "replays.json"; }
  play::Notice keep_aside(const std::string& cause);

  std::filesystem::path file_;
  std::optional<std::string> known_;  ///< What the file held when it was last read or written.
  bool may_write_ = false;
  bool failing_ = false;
};

/// Where this platform keeps a user's game data; empty if that cannot be made. A pack that is
/// played as a game of its own has its own folder.
std::filesystem::path usual_save_folder(const std::optional<std::string>& pack_id);

}  // namespace tercet::desktop
