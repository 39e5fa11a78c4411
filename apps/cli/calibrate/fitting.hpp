// Fits each bot to all players and to each cohort, and the forms that the fits take.
#pragma once

#include <string>
#include <vector>

#include "arguments/bot_choice.hpp"
#include "calibrate/pairing.hpp"
#include "format/json_tree.hpp"
#include "tercet/calibration.hpp"

namespace tercet::cli {

struct BotFit {
  std::vector<std::size_t> levels;  // Places in `Pairing::levels`, one for each sample.
  std::vector<CalibrationSample> samples;
  CalibrationFit fit;

  std::string bot_name() const { return std::string(AnyBot::of(fit.calibration).name()); }
};

// Each list of fits has the best first.
struct Fitting {
  struct Cohort {
    std::string name;
    std::vector<BotFit> fits{};
  };

  std::vector<BotFit> all{};      // Only Ctrl-C leaves none.
  std::vector<Cohort> cohorts{};  // None after Ctrl-C.
  bool interrupted = false;
};

// The places of those that have enough levels. The pairing gets a warning for each of the others.
// Throws `BadInput` if there are too many.
std::vector<std::size_t> cohorts_to_fit(Pairing& pairing, const std::string& csv);

Fitting fit_bots(const Pairing& pairing, const std::vector<std::size_t>& cohorts,
                 const std::vector<AnyBot>& bots, const PlaytestOptions& options);

format::Json fitting_json(const Pairing& pairing, const Fitting& fitting);
// There must be a fit.
void print_fitting(const Pairing& pairing, const Fitting& fitting);

}  // namespace tercet::cli
