// The folder that the Studio's tabs share. Their requests take turns at it, and wait for changes.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>

#include "studio/folder_history.hpp"

namespace tercet::cli::studio {

// All but `root` and `close` throw `HttpError`.
class Workspace {
 public:
  explicit Workspace(fs::path root) : root_(std::move(root)) {}

  const fs::path& root() const { return root_; }

  FolderChanges all_files();
  // Has no changes if it has waited long enough.
  FolderChanges await_changes(Revision seen);

  std::optional<Clash> save(const std::string& path, const std::string& text,
                            const std::optional<std::string>& seen);
  std::optional<Clash> remove(const std::string& path, const std::optional<std::string>& seen);

  // Lets a save in hand finish and refuses later ones, so that the program may end.
  void close();

 private:
  using Clock = std::chrono::steady_clock;

  void scan();
  void begin_edit();

  fs::path root_;
  std::mutex mutex_;
  FolderHistory history_;
  Clock::time_point next_scan_;
  int waiting_ = 0;
  bool closed_ = false;
};

}  // namespace tercet::cli::studio
