// The files that a playtest writes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "output/guard.hpp"
#include "playtest/saved_games.hpp"
#include "printing/json.hpp"
#include "report.hpp"
#include "results/run.hpp"
#include "tercet/result.hpp"

namespace tercet::cli {

struct PlaytestPaths {
  std::optional<std::string> csv;
  std::optional<std::string> report;
  std::optional<std::string> win;
  std::optional<std::string> loss;
  std::optional<std::string> games;  // A folder.
};

class PlaytestOutputs {
 public:
  // Throws `BadInput` if the guard refuses a file.
  PlaytestOutputs(const PlaytestPaths& paths, const PlaytestRun& plan, OutputGuard guard);

  // Goes on after a file that fails, so that the results of a long run are not lost with it.
  void save(const PlaytestRun& run);

  void print() const;
  void add_to(Json& json) const;
  const std::vector<Finding>& errors() const { return errors_; }
  // Ctrl-C left no time for a replay.
  bool cut_short() const { return cut_short_; }

 private:
  enum class Kind : std::uint8_t { csv, report, win, loss };
  struct File {
    Kind kind;
    Output output;
    std::size_t entry = 0;  // Of a replay.
    std::string note{};     // Why it was not written; empty if it was.
  };

  static std::string_view name_of(Kind kind);
  Result<TextSource> content(const File& file, const PlaytestRun& run);
  void save_one(File& file, const PlaytestRun& run);
  void save_games(const PlaytestRun& run);

  std::vector<File> files_;
  std::optional<SavedGames> games_;
  std::vector<Finding> errors_;
  bool cut_short_ = false;
};

}  // namespace tercet::cli
