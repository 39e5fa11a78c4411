// The win rates wanted along a pack of levels.
#pragma once

#include <cstddef>
#include <span>

namespace tercet::lab {

// Of `count` levels, the first gets the first target and the last the last, with straight lines
// between. There must be 1 to `count` targets.
double target_at(std::span<const double> targets, std::size_t index, std::size_t count);

}  // namespace tercet::lab
