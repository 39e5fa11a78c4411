// The replays of a playtest's games, in the folder of --save-games.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "output/guard.hpp"
#include "results/run.hpp"

namespace tercet::cli {

// The game is played again, which can take long. None if Ctrl-C leaves no time for that.
std::optional<Result<std::string>> replay_text(const Entry& entry, const PlaytestRun& run,
                                               std::uint64_t game);

// What tells each entry's replay from the others: "-cellar-greedy", or nothing if it is alone.
std::vector<std::string> replay_suffixes(const PlaytestRun& plan);

class SavedGames {
 public:
  // Throws `BadInput` if there are too many, or if the guard refuses one.
  SavedGames(std::string folder, const PlaytestRun& plan, OutputGuard& guard);

  // Stops at Ctrl-C, and throws `BadInput` at the first file that fails.
  void save(const PlaytestRun& run);

  const std::string& folder() const { return folder_; }
  std::uint64_t count() const { return count_; }

 private:
  std::string path_of(std::size_t entry, std::uint64_t game) const;

  std::string folder_;
  std::vector<std::string> stems_;
  Output model_;
  std::uint64_t count_ = 0;
};

}  // namespace tercet::cli
