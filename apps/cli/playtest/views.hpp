// A playtest's results on standard output.
#pragma once

#include <vector>

#include "playtest/outputs.hpp"
#include "results/run.hpp"

namespace tercet::cli {

// One table, unless there is only one entry or `details` asks for each in full.
void print_playtest(const PlaytestRun& run, bool details);

// The verdicts of --expect, with a range and with targets.
void print_expectation(const PlaytestRun& run);
void print_standings(const PlaytestRun& run);

void print_playtest_json(const PlaytestRun& run, const PlaytestOutputs& outputs,
                         const std::vector<Finding>& passed_over);

}  // namespace tercet::cli
