// The six classes of cells that a flyer may go to.
#pragma once

#include <array>
#include <vector>

#include "model/hits.hpp"
#include "model/state.hpp"

namespace tercet::model {

// Whether a cell belongs to each class, best first.
using Classes = std::array<bool, 6>;

struct Target {
  Cell cell{};
  Classes classes{};
};

// In reading order, without the cells that flyers leave out. `unmet` is as the step began.
std::vector<Target> targets_of(State& state, const std::vector<Goal>& unmet, const Hits& hits);

}  // namespace tercet::model
