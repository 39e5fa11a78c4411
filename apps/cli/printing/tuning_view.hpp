// A tuned level, for people.
#pragma once

#include <string>

#include "tercet/tune.hpp"

namespace tercet::cli {

// Indented lines, to go under a heading. With `before`, they also show what each value was.
void print_tuning(const Tuning& tuning, const TuneOptions& options,
                  const LevelDesign* before = nullptr);

// "20 red, all jelly".
std::string goals_text(const LevelDesign& design);

}  // namespace tercet::cli
