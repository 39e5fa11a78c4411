// Games that were played, from replays, players' exports and folders of both.
#pragma once

#include <string>
#include <vector>

#include "format/replay_log.hpp"
#include "report.hpp"

namespace tercet::cli {

struct ReplayFile {
  std::string path;
  bool was_named = false;
};

// Each file once. Throws `BadInput` past the limit.
std::vector<ReplayFile> find_replay_files(const std::vector<std::string>& paths);

// Gives a game that several exports hold only once, and returns the files that it passed over.
// A folder may hold other files too, but a replay in it must be sound. Throws `BadInput`.
std::vector<Finding> read_games(const std::vector<ReplayFile>& files,
                                const format::GameReader& read);

}  // namespace tercet::cli
