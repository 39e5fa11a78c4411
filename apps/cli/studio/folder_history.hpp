// What a folder's files hold, and in which revision each last changed.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "studio/folder_file.hpp"
#include "studio/folder_listing.hpp"

namespace tercet::cli::studio {

using Revision = std::uint64_t;

struct FolderChanges {
  Revision revision = 0;
  std::map<std::string, FileText> files{};
  std::vector<std::string> removed{};
  std::map<std::string, std::string> unread{};  // All of them, changed or not, with the reason.
};

class FolderHistory {
 public:
  // Reads the files that may have changed. If any has, there is a new revision.
  void update(const FolderListing& listing);

  Revision revision() const { return revision_; }

  // Without a revision, every file.
  FolderChanges since(std::optional<Revision> seen) const;

 private:
  // With neither a file nor a reason, it was removed.
  struct Entry {
    FileOnDisk file;
    std::string why_unread;
    Revision changed = 0;
    std::optional<FileStamp> trusted_stamp;
  };

  void read_again(Entry& entry, const ListedFile& listed, Revision next);
  void record(Entry& entry, FileOnDisk file, const std::string& why_unread, Revision next);

  std::map<std::string, Entry> entries_;
  Revision revision_ = 0;
};

}  // namespace tercet::cli::studio
