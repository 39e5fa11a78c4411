// The JSON of `tercet calibrate`.
#include "printing/json.hpp"

#include "calibrate/fitting.hpp"
#include "lab/statistics.hpp"

namespace tercet::cli {
namespace {

Json calibrated_levels_json(const Pairing& pairing, const BotFit& best) {
  Json levels = Json::list();
  for (std::size_t index = 0; index < best.samples.size(); ++index) {
    const CalibrationSample& sample = best.samples[index];
    Json level = Json::object();
    level.add("level", pairing.levels[best.levels[index]].row.id);
    level.add("file", pairing.levels[best.levels[index]].file);
    level.add("attempts", sample.attempts);
    level.add("wins", sample.wins);
    level.add("player_win_rate", lab::ratio(sample.wins, sample.attempts));
    level.add("bot_win_rate", sample.bot_win_rate);
    level.add("predicted_win_rate", best.fit.calibration.predict(sample.bot_win_rate));
    level.add("held_out_win_rate", best.fit.held_out[index]);
    levels.add(std::move(level));
  }
  return levels;
}

Json calibration_json(const Pairing& pairing, const std::vector<BotFit>& fits) {
  const CalibrationFit& fit = fits[0].fit;
  Json json = Json::object();
  json.add("bot", fits[0].bot_name());
  json.add("intercept", fit.calibration.intercept);
  json.add("slope", fit.calibration.slope);
  json.add("predicts", fit.predicts);
  json.add("note", Json::unless_empty(fit.note));
  json.add("held_out_error", fit.held_out_error);
  json.add("baseline_error", fit.baseline_error);
  json.add("uncalibrated_error", fit.uncalibrated_error);
  Json errors = Json::object();
  for (const BotFit& tried : fits) errors.add(tried.bot_name(), tried.fit.held_out_error);
  json.add("held_out_error_by_bot", std::move(errors));
  json.add("levels", calibrated_levels_json(pairing, fits[0]));
  return json;
}

// The same keys, for when there is no fit.
Json unfitted_json() {
  Json json = Json::object();
  for (const char* key : {"bot", "intercept", "slope", "note", "held_out_error", "baseline_error",
                          "uncalibrated_error"})
    json.add(key, Json());
  json.add("predicts", false);
  json.add("held_out_error_by_bot", Json::object());
  json.add("levels", Json::list());
  return json;
}

}  // namespace

Json fitting_json(const Pairing& pairing, const Fitting& fitting) {
  Json json = fitting.all.empty() ? unfitted_json() : calibration_json(pairing, fitting.all);
  json.add("cohorts", Json::list_of(fitting.cohorts, [&](const Fitting::Cohort& cohort) {
             Json own = calibration_json(pairing, cohort.fits);
             own.add("name", cohort.name);
             return own;
           }));
  return json;
}

}  // namespace tercet::cli
