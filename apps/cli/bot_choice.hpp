// What `playtest` and `tune` share in choosing a bot.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "tercet/calibration.hpp"

namespace tercet::cli {

struct BotChoice {
  std::vector<Bot> bots;  // At least one.
  std::optional<Calibration> calibration;
};

// `named` is what --bot said, if anything. A calibration brings its own bot, and allows no other.
BotChoice choose_bots(const std::vector<Bot>& named, const std::optional<std::string>& calibration);

// --bot, with a list of names or "all".
Option bots_option(std::vector<Bot>& target);
Option simulations_option(int& target);

}  // namespace tercet::cli
