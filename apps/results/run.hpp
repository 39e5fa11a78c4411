// The results of one playtest, from which all its outputs are made.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/settings.hpp"
#include "lab/any_bot.hpp"
#include "lab/percentiles.hpp"
#include "lab/statistics.hpp"
#include "lab/targets.hpp"
#include "tercet/calibration.hpp"
#include "tercet/playtest.hpp"

namespace tercet::cli {

using lab::AnyBot;
using lab::best_share;
using lab::ratio;

// One level, as one bot played it.
struct Entry {
  std::string file;
  std::string name;
  Level level;
  AnyBot bot{};
  format::Settings settings{};
  std::string chapter{};
  // These two are set only if the level has a target, and that is for this bot.
  std::optional<Target> target{};
  std::optional<Interval> allowed_rates{};
  lab::Standing standing = lab::Standing::on_target;
  PlaytestResult result{};  // Without its scores, which thousands of entries have no room for.
  lab::Percentiles scores{};
  lab::Percentiles winning_scores{};

  void keep(PlaytestResult played);
  const LevelDesign& design() const { return level.design(); }
  bool has_goals() const { return !design().goals.empty(); }
  // Its name, with what --set changed.
  std::string label() const;
  std::string goal_name(std::size_t goal) const;
  // The goal that is unmet most often, if any ever is.
  std::optional<std::size_t> hardest_goal() const;
};

// Where jelly or blockers were left.
struct Leftovers {
  std::string title;
  std::vector<double> shares;  // Of the games not won, for each cell.
};

// Only the kinds of which some were left.
std::vector<Leftovers> leftovers(const Entry& entry);

struct PlaytestRun {
  PlaytestOptions options{};
  std::vector<AnyBot> bots{};
  std::optional<Calibration> calibration{};
  std::optional<Interval> expected{};
  bool expects_targets = false;
  std::size_t level_count = 0;   // Of those asked for, once for each combination of --set.
  std::vector<Entry> entries{};  // By level and then by bot. Each has at least one game.
  bool interrupted = false;
  double seconds = 0;

  std::vector<std::span<const Entry>> by_level() const;
  PlaytestOptions options_for(const Entry& entry) const;
  bool has_targets() const;
  void judge_targets();
  std::uint64_t games() const;
  double moves_per_second() const;
  // The players' rate with a calibration, and otherwise the bot's as it is.
  double predicted(double bot_win_rate) const;
  Interval predicted(Interval bot_interval) const;
  bool is_unexpected(const Entry& entry) const;
};

}  // namespace tercet::cli
