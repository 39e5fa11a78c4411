// The options that say how bots play, which `playtest`, `compare` and `seeds` share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arguments/bot_choice.hpp"

#include "command.hpp"
#include "format/json_tree.hpp"
#include "tercet/playtest.hpp"

namespace tercet::cli {

struct PlayArguments {
  BotRequest bots;
  std::vector<std::string> sets;
  std::optional<std::uint64_t> games;
  PlaytestOptions options;

  // With the number of games that they come to.
  PlaytestOptions settled() const;
};

// Those that hold for any one game.
std::vector<Option> game_options(PlaytestOptions& options);
// Those and the rest, of a command that plays several levels.
std::vector<Option> play_options(PlayArguments& arguments);

// Throws `BadInput` for a booster or special that no level has, and warns if some lack it.
void check_aids(std::span<const Level> levels, const PlaytestOptions& options);

void add_conditions(format::Json& json, const PlaytestOptions& options);

}  // namespace tercet::cli
