// Who plays: the options --bot, --calibration and --simulations.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "tercet/calibration.hpp"
#include "tercet/playtest.hpp"
#include "tercet/tune.hpp"

namespace tercet::cli {

struct BotChoice {
  std::vector<Bot> bots;  // At least one.
  std::optional<Calibration> calibration;
};

// `named` is what --bot said, if anything. A calibration brings its own bot, and allows no other.
BotChoice choose_bots(const std::vector<Bot>& named, const std::optional<std::string>& calibration);

// The same for one bot. It sets `bot` and `predict`.
void choose_bot(TuneOptions& options, std::optional<Bot> named,
                const std::optional<std::string>& calibration);

Option bot_option(std::optional<Bot>& target);
// --bot, with a list of names or "all".
Option bots_option(std::vector<Bot>& target);
Option simulations_option(int& target);

}  // namespace tercet::cli
