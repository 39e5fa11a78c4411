// The forms that a playtest's results take.
#pragma once

#include <string>

#include "files.hpp"
#include "playtest/outputs.hpp"
#include "playtest/results.hpp"

namespace tercet::cli {

// One table, unless there is only one entry or `details` asks for each in full.
void print_playtest(const PlaytestRun& run, bool details);

// The verdicts of --expect, with a range and with targets.
void print_expectation(const PlaytestRun& run);
void print_standings(const PlaytestRun& run);

void print_playtest_json(const PlaytestRun& run, const PlaytestOutputs& outputs);
std::string playtest_csv(const PlaytestRun& run);

// One HTML page that needs no other file, a level at a time: it can be hundreds of megabytes.
void write_playtest_page(const PlaytestRun& run, const TextSink& write);

}  // namespace tercet::cli
