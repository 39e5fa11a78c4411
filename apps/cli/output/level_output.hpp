// The care that it takes to write a level where another may be.
#pragma once

#include <string_view>
#include <vector>

#include "output/output.hpp"
#include "report.hpp"
#include "tercet/level.hpp"

namespace tercet::cli {

// Whether they differ in nothing but the target and what tuning sets: the moves, the goals' counts
// and the stars.
bool is_same_level(LevelDesign left, LevelDesign right);
// Whether the output's place holds the same level, but with other such values.
bool holds_other_tuning(const Output& output, const Level& level);

struct PlannedLevel {
  const Output* output = nullptr;
  const Level* level = nullptr;  // Null for one that is not made yet.
};

// On a terminal, asks once before any different levels are replaced, unless their outputs are
// forced. Throws `BadInput` unless the answer is yes.
void confirm_replacing(const std::vector<PlannedLevel>& plans);

// Writes `text`, which is that of `level`. Adds to `warnings` if it replaced a different level.
void write_level_text(const Output& output, std::string_view text, const Level& level,
                      std::vector<Finding>& warnings);

}  // namespace tercet::cli
