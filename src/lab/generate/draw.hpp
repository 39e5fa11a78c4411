// Draws a design. Nothing here plays it.
#pragma once

#include <optional>

#include "tercet/generate.hpp"

namespace tercet::drawing {

// One of the seed's designs: symmetric, named and without warnings but its rulebook's. Its last
// goal counts a color. That count, the count of any goal that `is_own_goal` and the move limit are
// still to be set. None if this attempt's mechanics do not fit its board. The options must be
// valid.
std::optional<LevelDesign> draw_design(const GenerateOptions& options, int attempt);

}  // namespace tercet::drawing
