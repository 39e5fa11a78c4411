#include "studio/folder_listing.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cerrno>

#include "studio/folder_file.hpp"
#include "studio/http.hpp"

namespace tercet::cli::studio {
namespace {

constexpr std::size_t max_folder_files = 10'000;
constexpr std::uint64_t max_folder_mib = 64;

std::chrono::nanoseconds since_1970(timespec time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

class FolderLister {
 public:
  explicit FolderLister(fs::path root) : root_(std::move(root)) {}

  FolderListing list() && {
    if (const std::error_code error = add_folder(""))
      throw HttpError{HttpStatus::failed, "Cannot read the folder: " + error.message() + "."};
    return std::move(listing_);
  }

 private:
  std::error_code add_folder(const std::string& prefix) {
    std::error_code error;
    for (fs::directory_iterator entry(root_ / prefix, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string name = entry->path().filename().string();
      if (!is_left_out(name)) add_entry(*entry, prefix + name);
      check_limits();
    }
    return error;
  }

  void add_entry(const fs::directory_entry& entry, const std::string& path) {
    std::error_code missing;
    const bool linked = entry.is_symlink(missing);
    if (!entry.is_directory(missing)) {
      if (path.ends_with(".json")) add_file(path, linked);
    } else if (linked) {
      // The files of a linked folder inside this one are listed once, where they truly are.
      if (leads_outside(root_, entry.path()))
        listing_.unread[path] = "A link leads outside the folder.";
    } else if (const std::error_code error = add_folder(path + "/")) {
      if (error != std::errc::no_such_file_or_directory)
        listing_.unread[path] = "Cannot read the folder: " + error.message() + ".";
    }
  }

  void add_file(const std::string& path, bool linked) {
    // No link was followed on the way here, so most files are spared the costly look for one.
    const Result<fs::path> place =
        linked || fault_in_path(path) ? locate_file(root_, path) : Result<fs::path>(root_ / path);
    struct stat facts{};
    if (!place) {
      listing_.unread[path] = place.problems().front().message;
    } else if (stat(place->c_str(), &facts) == 0) {
      const FileStamp stamp{facts.st_ino, static_cast<std::uint64_t>(facts.st_size),
                            since_1970(facts.st_mtim), since_1970(facts.st_ctim)};
      listing_.files[path] = {*place, stamp};
      if (stamp.size <= max_file_size) bytes_ += stamp.size;
    } else if (const int cause = errno; linked || cause != ENOENT) {
      listing_.unread[path] =
          "Cannot read the file: " + std::generic_category().message(cause) + ".";
    }
  }

  void check_limits() const {
    if (listing_.files.size() + listing_.unread.size() > max_folder_files)
      throw HttpError{HttpStatus::failed,
                      fmt::format("The folder has more JSON files than the limit of {}. Open a "
                                  "smaller one.",
                                  max_folder_files)};
    if (bytes_ > max_folder_mib << 20U)
      throw HttpError{HttpStatus::failed,
                      fmt::format("The folder's JSON files add up to more than the limit of {} "
                                  "MiB. Open a smaller one.",
                                  max_folder_mib)};
  }

  fs::path root_;
  FolderListing listing_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

FolderListing list_folder(const fs::path& root) { return FolderLister(root).list(); }

}  // namespace tercet::cli::studio
