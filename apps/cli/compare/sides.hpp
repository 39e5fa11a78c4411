// One side of a comparison: levels to play, or the results of an earlier playtest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arguments/bot_choice.hpp"
#include "arguments/level_loader.hpp"
#include "lab/comparison.hpp"

namespace tercet::cli {

// One level, for one bot and one combination of --set.
struct SideRow {
  std::string name;
  std::string file;
  std::string id;
  std::string bot;
  std::string settings;
  lab::WinCount count{};
  // Only for a row that is still to be played.
  std::optional<Level> level{};
  AnyBot player{};
};

struct Side {
  std::string path;
  FoundLevels found{};
  std::vector<LoadedLevel> levels{};  // None for saved results.
  std::vector<SideRow> rows{};

  bool is_saved() const { return levels.empty(); }
  // Makes the rows of its levels.
  void seat(const std::vector<AnyBot>& bots);
};

// `path` is a level, a folder, a pack, or what `playtest` printed with --json or wrote with --csv.
// Throws `BadInput`.
Side load_side(const std::string& path, const std::vector<std::string>& sets);

// Rows are paired by level, among those of the same bot and settings. If each side has only one
// bot, or one combination of settings, those need not be the same.
lab::LevelPairs pair_rows(const Side& before, const Side& after);

}  // namespace tercet::cli
