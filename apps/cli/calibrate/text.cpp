// A calibration on the terminal.
#include <fmt/core.h>

#include "calibrate/fitting.hpp"
#include "lab/statistics.hpp"
#include "printable.hpp"
#include "printing/table.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

void print_calibration(const Pairing& pairing, const std::vector<BotFit>& fits) {
  const auto& [levels, samples, fit] = fits[0];
  Table table("<>>>>");
  table.add({"Level", "Attempts", "Players", "Bot", "Held out"});
  for (std::size_t index = 0; index < samples.size(); ++index)
    table.add({shortened(pairing.levels[levels[index]].row.id), grouped(samples[index].attempts),
               percent(lab::ratio(samples[index].wins, samples[index].attempts)),
               percent(samples[index].bot_win_rate), percent(fit.held_out[index])});
  table.print();

  const auto print_error = [](double error, const std::string& of_what) {
    fmt::print("  {:5.1f}  {}\n", 100 * error, printable(of_what));
  };
  fmt::print("\nMean error over {} held-out levels, in points:\n", samples.size());
  for (const BotFit& tried : fits)
    print_error(tried.fit.held_out_error, fmt::format("the {} bot, calibrated", tried.bot_name()));
  print_error(fit.uncalibrated_error, fmt::format("the {} bot as it is", fits[0].bot_name()));
  print_error(fit.baseline_error, "always guessing the mean");
  if (!fit.note.empty()) fmt::print("\n{}\n", fit.note);
}

void print_cohorts(const std::vector<Fitting::Cohort>& cohorts) {
  Table table("<><>>><");
  table.add({"Cohort", "Levels", "Bot", "Where it wins 50%", "Error", "Of the mean", ""});
  for (const auto& [cohort, fits] : cohorts) {
    const CalibrationFit& fit = fits[0].fit;
    table.add({shortened(cohort), grouped(fits[0].samples.size()), fits[0].bot_name(),
               percent(fit.calibration.predict(0.5)),
               fmt::format("{:.1f}", 100 * fit.held_out_error),
               fmt::format("{:.1f}", 100 * fit.baseline_error),
               fit.predicts ? "" : "predicts nothing, and is left out"});
  }
  fmt::print("\nThat is for all players together. Each cohort also has a fit of its own:\n");
  table.print("  ");
}

}  // namespace

void print_fitting(const Pairing& pairing, const Fitting& fitting) {
  print_calibration(pairing, fitting.all);
  if (!fitting.cohorts.empty()) print_cohorts(fitting.cohorts);
}

}  // namespace tercet::cli
