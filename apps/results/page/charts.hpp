// Charts of win rates, each with its legend. They take any width, and their text keeps its size.
#pragma once

#include <span>
#include <string>

#include "results/run.hpp"

namespace tercet::cli {

// The class in the style sheet that gives a bot its color.
std::string bot_style(const AnyBot& bot, const PlaytestRun& run);

// The win rate of each level in order, with its interval, and a line for each bot.
std::string difficulty_chart(const PlaytestRun& run);

// One level's win rate against the move limit, with its own limit marked.
std::string moves_chart(std::span<const Entry> level, const PlaytestRun& run);

}  // namespace tercet::cli
