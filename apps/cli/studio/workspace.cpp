#include "studio/workspace.hpp"

#include <algorithm>
#include <thread>

#include "studio/http.hpp"

namespace tercet::cli::studio {
namespace {

constexpr std::chrono::milliseconds scan_interval(200);
constexpr std::chrono::milliseconds long_wait(20'000);

// A browser opens six connections to a server for all its tabs together, and a save needs one. So
// only a few requests may wait long, and the others soon make way.
constexpr int most_long_waits = 4;
constexpr std::chrono::milliseconds short_wait(300);

class WaitCount {
 public:
  explicit WaitCount(int& count) : count_(count) { ++count_; }
  WaitCount(const WaitCount&) = delete;
  WaitCount& operator=(const WaitCount&) = delete;
  ~WaitCount() { --count_; }

 private:
  int& count_;
};

}  // namespace

FolderChanges Workspace::all_files() {
  const std::scoped_lock lock(mutex_);
  scan();
  return history_.since(std::nullopt);
}

FolderChanges Workspace::await_changes(Revision seen) {
  std::unique_lock lock(mutex_);
  if (seen > history_.revision())
    throw HttpError{HttpStatus::bad_request, "The folder has not reached that revision."};
  const WaitCount counted(waiting_);
  const auto deadline = Clock::now() + (waiting_ <= most_long_waits ? long_wait : short_wait);
  while (true) {
    if (Clock::now() >= next_scan_) scan();
    if (history_.revision() != seen || Clock::now() >= deadline) return history_.since(seen);
    const auto wake = std::min(next_scan_, deadline);
    lock.unlock();
    std::this_thread::sleep_until(wake);
    lock.lock();
  }
}

std::optional<Clash> Workspace::save(const std::string& path, const std::string& text,
                                     const std::optional<std::string>& seen) {
  const std::scoped_lock lock(mutex_);
  begin_edit();
  return save_as_seen(root_, path, text, seen);
}

std::optional<Clash> Workspace::remove(const std::string& path,
                                       const std::optional<std::string>& seen) {
  const std::scoped_lock lock(mutex_);
  begin_edit();
  return remove_as_seen(root_, path, seen);
}

void Workspace::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
}

void Workspace::scan() {
  const auto start = Clock::now();
  const FolderListing listing = list_folder(root_);
  // A huge tree is scanned less often, so that it does not keep a core busy.
  const auto rest = std::max<Clock::duration>(scan_interval, 3 * (Clock::now() - start));
  history_.update(listing);
  next_scan_ = Clock::now() + rest;
}

void Workspace::begin_edit() {
  if (closed_) throw HttpError{HttpStatus::unavailable, "`tercet studio` has been stopped."};
  next_scan_ = {};  // No later answer may show the file as it was before the edit.
}

}  // namespace tercet::cli::studio
