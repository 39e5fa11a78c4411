// The file that `calibrate` writes and `--calibration` reads. See docs/calibration.md.
#pragma once

#include <string>

#include "tercet/calibration.hpp"

namespace tercet::cli {

// Throws `BadInput`.
Calibration load_calibration(const std::string& path);

std::string write_calibration(const CalibrationFit& fit);

}  // namespace tercet::cli
