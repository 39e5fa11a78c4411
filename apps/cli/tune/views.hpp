// The forms that the results of tuning take.
#pragma once

#include "tune/results.hpp"

namespace tercet::cli {

void print_tune(const TuneRun& run);
void print_tune_json(const TuneRun& run);

}  // namespace tercet::cli
