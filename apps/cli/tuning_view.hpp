// A tuned level, for people and as JSON.
#pragma once

#include <string>

#include "report.hpp"
#include "tercet/tune.hpp"

namespace tercet::cli {

// Indented lines, to go under a heading. With `before`, they also show what each value was.
void print_tuning(const Tuning& tuning, const TuneOptions& options,
                  const LevelDesign* before = nullptr);

// Adds `moves`, `goals` and `stars` to an object, as a level has them.
void add_tuned_values(Json& json, const LevelDesign& design);

// Adds those, and how well they meet the target.
void add_tuning(Json& json, const Tuning& tuning, const TuneOptions& options);

// "20 red, all jelly".
std::string goals_text(const LevelDesign& design);

// Through `predict`, if there is one.
Interval tuned_interval(const Tuning& tuning, const TuneOptions& options);

}  // namespace tercet::cli
