// What `tercet tune` will do to each level, settled before the first game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arguments/bot_choice.hpp"
#include "command.hpp"
#include "output/output.hpp"
#include "report.hpp"
#include "tercet/level.hpp"

namespace tercet::cli {

struct TuneRequest {
  std::vector<std::string> paths;  // Files, folders and packs.
  std::vector<double> targets;     // Stretched over the levels, if there are fewer of these.
  bool own_targets = false;        // In place of those, each level's or its pack's.
  std::optional<double> tolerance;
  std::optional<std::string> output;
  bool in_place = false;
  bool force = false;
  BotRequest bot;

  // The answer is about a list of levels, even if a folder turns out to hold only one.
  bool is_batch() const;
};

struct TuneJob {
  std::string file;
  std::string text;
  Level level;
  std::vector<std::string> rulebooks;
  double target = 0;
  std::optional<Interval> allowed{};  // With `own_targets`.
  std::optional<Output> output{};
};

struct TunePlan {
  std::vector<TuneJob> jobs;
  std::vector<Finding> passed_over;
  BotChoice choice;
  std::size_t without_target = 0;  // Levels that are left alone for that reason.
};

// Throws `BadInput` for a bad level, and for an output that could not be written. On a
// terminal, it asks before it plans to replace a different level.
TunePlan plan_tuning(const TuneRequest& request, Audience audience);

// Writes the level's own text with the tuned values, and paths that lead from the output to its
// rulebooks. Throws `BadInput`.
void save_tuned(const TuneJob& job, const LevelDesign& tuned, std::vector<Finding>& warnings);

}  // namespace tercet::cli
