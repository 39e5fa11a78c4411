// What `tercet publish` has put into a folder, kept in a hidden file there.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tercet/result.hpp"

namespace tercet::cli {

struct PublishRecord {
  std::string id;
  std::vector<std::string> level_ids;
  // Each is a path in the folder, and the fingerprint of what was written there.
  std::set<std::pair<std::string, std::string>> files;
};

// These two throw `BadInput`.
std::optional<PublishRecord> load_record(const std::filesystem::path& folder);
void save_record(const std::filesystem::path& folder, const PublishRecord& record);

// Warnings of what the players of `before` would lose.
std::vector<Problem> lost_progress(const PublishRecord& before, const PublishRecord& after);

}  // namespace tercet::cli
