// The folder that a game is published into. It may hold other files, and those are never touched.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "play/campaign.hpp"
#include "publish/bundle.hpp"
#include "report.hpp"

namespace tercet::cli {

struct FolderUpdate {
  std::vector<std::string> removed{};  // Left from publishing before.
  std::vector<Problem> lost_progress{};
};

// Makes the folder if need be. It throws `BadInput`, before it changes anything, if a file that it
// did not write is in the way.
FolderUpdate publish_into(const std::filesystem::path& folder, const publish::Files& files,
                          const play::Campaign& campaign);

}  // namespace tercet::cli
