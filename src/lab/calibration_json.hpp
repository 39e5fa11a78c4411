// The file that `calibrate` writes and `--calibration` reads. See docs/calibration.md.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "tercet/calibration.hpp"

namespace tercet::lab {

inline constexpr std::size_t max_calibration_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_cohorts = 100;

// That of one cohort, in any letter case, or of all players if `cohort` is empty.
Result<Calibration> read_calibration(std::string_view text, std::string_view cohort = "");

struct CohortFit {
  std::string name;
  CalibrationFit fit;
};
std::string write_calibration(const CalibrationFit& all, std::span<const CohortFit> cohorts = {});

}  // namespace tercet::lab
