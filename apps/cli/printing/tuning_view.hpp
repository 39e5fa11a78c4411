// A tuned level, for people.
#pragma once

#include "tercet/tune.hpp"

namespace tercet::cli {

// Indented lines, to go under a heading. With `before`, they also show what each value was.
void print_tuning(const Tuning& tuning, const TuneOptions& options,
                  const LevelDesign* before = nullptr);

}  // namespace tercet::cli
