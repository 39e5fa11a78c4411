// `tercet tune --targets`: finds the levels that need mending.
#pragma once

#include <vector>

#include "arguments/bot_choice.hpp"
#include "tune/results.hpp"

namespace tercet::cli {

// The jobs whose levels are off their targets, by the very games and judgment of `playtest --expect
// targets`. The files of the others are added to `run.on_target`. After Ctrl-C there are no jobs.
std::vector<TuneJob> off_target(std::vector<TuneJob> jobs, const BotChoice& choice, TuneRun& run);

}  // namespace tercet::cli
