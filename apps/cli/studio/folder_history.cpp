#include "studio/folder_history.hpp"

#include <chrono>

namespace tercet::cli::studio {
namespace {

// A file that has just changed may change again and keep its stamp. FAT's clock ticks every 2 s.
bool is_settled(const FileStamp& stamp) {
  constexpr std::chrono::seconds longest_tick(3);
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::abs(now - stamp.written) > longest_tick &&
         std::chrono::abs(now - stamp.touched) > longest_tick;
}

}  // namespace

void FolderHistory::update(const FolderListing& listing) {
  const Revision next = revision_ + 1;
  for (auto& [path, entry] : entries_) {
    if (listing.files.contains(path)) continue;
    entry.trusted_stamp.reset();
    if (!listing.unread.contains(path)) record(entry, std::nullopt, "", next);
  }
  for (const auto& [path, reason] : listing.unread)
    record(entries_[path], std::nullopt, reason, next);
  for (const auto& [path, listed] : listing.files)
    if (Entry& entry = entries_[path]; entry.trusted_stamp != listed.stamp)
      read_again(entry, listed, next);
}

void FolderHistory::read_again(Entry& entry, const ListedFile& listed, Revision next) {
  entry.trusted_stamp = is_settled(listed.stamp) ? std::optional(listed.stamp) : std::nullopt;
  if (Result<FileOnDisk> file = read_text_file(listed.place)) {
    record(entry, *std::move(file), "", next);
  } else {
    record(entry, std::nullopt, file.problems().front().message, next);
  }
}

void FolderHistory::record(Entry& entry, FileOnDisk file, const std::string& why_unread,
                           Revision next) {
  if (entry.file == file && entry.why_unread == why_unread) return;
  entry.file = std::move(file);
  entry.why_unread = why_unread;
  entry.changed = revision_ = next;
}

FolderChanges FolderHistory::since(std::optional<Revision> seen) const {
  FolderChanges changes{.revision = revision_};
  for (const auto& [path, entry] : entries_) {
    if (!entry.why_unread.empty()) {
      changes.unread[path] = entry.why_unread;
    } else if (entry.changed > seen.value_or(0)) {
      if (entry.file) changes.files[path] = *entry.file;
      if (!entry.file && seen) changes.removed.push_back(path);
    }
  }
  return changes;
}

}  // namespace tercet::cli::studio
