// Loads the levels that bots will play, each once for every combination of --set.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "format/settings.hpp"
#include "level_search.hpp"
#include "shared_findings.hpp"
#include "tercet/playtest.hpp"

namespace tercet::cli {

struct LoadedLevel {
  std::string file;
  std::string name;
  Level level;
  format::Settings settings{};
  PackPlace listed{};

  // Its own, or else the pack's curve's.
  std::optional<Target> target() const;
  // The rates that meet it. `tolerance` is that of the command line.
  std::optional<Interval> allowed(std::optional<double> tolerance) const;
  // Empty outside a chapter.
  std::string chapter() const;
};

// All levels load before any is played, so that no bad file waits behind a long test.
class LevelLoader {
 public:
  // Throws `BadInput` for a bad --set.
  explicit LevelLoader(const std::vector<std::string>& sets);

  void add(const FoundLevels& found);
  void add(const FoundLevel& found, std::string_view text);

  // Throws `BadInput` with the errors of all the files, or for a setting that no level has a place
  // for. It warns of a setting that some have no place for.
  std::vector<LoadedLevel> finish();

  const std::vector<std::string>& rulebooks() const { return rulebooks_; }
  bool has_variants() const { return variants_.size() > 1; }

 private:
  void keep_errors(const std::string& file, const std::vector<Finding>& errors);

  struct Misses {
    std::size_t count = 0;
    Finding first{};
  };

  std::vector<format::Settings> variants_;
  std::vector<LoadedLevel> levels_;
  std::vector<std::string> rulebooks_;
  std::size_t files_ = 0;
  std::map<std::string, Misses> misses_;  // By the setting's key.
  SharedFindings shared_;
  BadInput bad_;
};

[[noreturn]] void refuse_without_targets();

Option tolerance_option(std::optional<double>& target);
Option set_option(std::vector<std::string>& target, bool takes_lists);

// For a command about one level. Throws as the loader does, and for a list of values.
Level load_one_level(const std::string& path, const std::vector<std::string>& sets);

}  // namespace tercet::cli
