// Who plays: the options --bot, --calibration, --cohort and --simulations, and what packs say.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "lab/any_bot.hpp"
#include "level_search.hpp"
#include "tercet/calibration.hpp"
#include "tercet/tune.hpp"

namespace tercet::cli {

using lab::AnyBot;

struct BotRequest {
  std::vector<std::string> bots{};  // Names, or the paths of files.
  std::optional<std::string> calibration{};
  std::string cohort{};
};

struct BotChoice {
  std::vector<AnyBot> bots{AnyBot{}};  // At least one, each with a name of its own.
  std::optional<Calibration> calibration{};
  std::vector<std::string> files{};  // That were read.

  // The first bot, and `predict`.
  void put_into(TuneOptions& options) const;
};

// All of these throw `BadInput`.

// The bot or calibration that its targets refer to.
BotChoice bots_of_pack(const PackFile& file, const std::string& cohort = "");
// That of every level; the casual bot for one outside a pack. None if they differ.
std::optional<BotChoice> bots_of_packs(const FoundLevels& found, const std::string& cohort);

// What the request leaves open is taken from `usual`. A calibration that it names brings its own
// bot, and allows no other.
BotChoice choose_bots(const BotRequest& request, const BotChoice& usual = {});
// For a command that holds levels to their targets, and so must not guess whose those are.
BotChoice choose_bots_for_targets(const BotRequest& request, const FoundLevels& found);

Option bot_option(BotRequest& target, const std::string& usual = "casual");
// --bot, with a list or "all".
Option bots_option(BotRequest& target);
Option cohort_option(BotRequest& target);
Option simulations_option(int& target);

}  // namespace tercet::cli
