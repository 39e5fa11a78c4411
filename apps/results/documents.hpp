// A playtest as files for people.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "results/run.hpp"

namespace tercet::cli {

std::string playtest_csv(const PlaytestRun& run);

// One HTML page that needs no other file, a level at a time: it can be hundreds of megabytes.
void write_playtest_page(const PlaytestRun& run,
                         const std::function<void(std::string_view)>& write);

}  // namespace tercet::cli
