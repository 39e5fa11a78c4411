// What the exports about a whole pack share with those that play.
#pragma once

#include <optional>

#include "request.hpp"
#include "tercet/calibration.hpp"

namespace tercet::studio {

// As a level writes it.
Target target_of(const Json& value);

// The request's `calibration`, which is {intercept, slope}, if it has one.
std::optional<Calibration> calibration_in(const Json& request);

}  // namespace tercet::studio
