// The files that a playtest writes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "playtest_run.hpp"
#include "report.hpp"

namespace tercet::cli {

struct PlaytestPaths {
  std::optional<std::string> csv;
  std::optional<std::string> report;
  std::optional<std::string> win;
  std::optional<std::string> loss;
};

class PlaytestFiles {
 public:
  // Throws `BadInput` if a file could not be written, or would replace one of `inputs`.
  PlaytestFiles(const PlaytestPaths& paths, const PlaytestRun& plan,
                const std::vector<std::string>& inputs);

  // Goes on after a file that fails, so that the results of a long run are not lost with it.
  void save(const PlaytestRun& run);

  void print() const;
  void add_to(Json& json) const;
  bool failed() const { return !errors_.empty(); }
  void print_errors() const;

 private:
  enum class Kind : std::uint8_t { csv, report, win, loss };
  struct File {
    Kind kind;
    std::string path;
    std::size_t entry = 0;  // Of a replay.
    std::string reason{};   // Why it was not written; empty if it was.
  };

  static std::string_view name_of(Kind kind);
  static Result<std::string> content(const File& file, const PlaytestRun& run);

  std::vector<File> files_;
  std::vector<Finding> errors_;
};

}  // namespace tercet::cli
