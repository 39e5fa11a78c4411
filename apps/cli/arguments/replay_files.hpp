// Games that were played, from replays, players' exports and folders of both.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "report.hpp"
#include "tercet/replay.hpp"

namespace tercet::cli {

struct ReplayFile {
  std::string path;
  bool was_named = false;
};

// Each file once. Throws `BadInput` past the limit.
std::vector<ReplayFile> find_replay_files(const std::vector<std::string>& paths);

// Says what is wrong with a game, if anything is.
using GameReader = std::function<std::optional<Problem>(const Replay& replay)>;

// Gives a game that several exports hold only once, and returns the files that it passed over.
// A folder may hold other files too, but a replay in it must be sound. Throws `BadInput`.
std::vector<Finding> read_games(const std::vector<ReplayFile>& files, const GameReader& read);

}  // namespace tercet::cli
