#include "tercet/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "lab/statistics.hpp"

namespace tercet {
namespace {

// Part of what a saved calibration means: changing it needs a new version of the file.
constexpr double rate_margin = 0.005;
// Past this, more attempts say little: a level differs from the line by more than its noise.
constexpr double most_attempts = 100;
// Keeps the line finite when the players won every attempt, or the bot's rates are all equal.
constexpr double ridge = 0.01;
constexpr std::size_t most_folds = 100;
constexpr std::size_t enough_levels = 20;

// The margin keeps rates of 0 and 1 finite.
double log_odds(double rate) {
  rate = std::clamp(rate, 0.0, 1.0);
  return std::log(rate + rate_margin) - std::log(1 - rate + rate_margin);
}

double logistic(double value) { return 1 / (1 + std::exp(-value)); }

struct Observation {
  double bot_odds = 0;
  double rate = 0;
  double weight = 0;
};

Observation observe(const CalibrationSample& sample) {
  const auto attempts = static_cast<double>(sample.attempts);
  return {.bot_odds = log_odds(sample.bot_win_rate),
          .rate = lab::ratio(sample.wins, sample.attempts),
          .weight = attempts / (1 + (attempts / most_attempts))};
}

double mean_rate(std::span<const Observation> levels) {
  double sum = 0;
  double weight = 0;
  for (const Observation& level : levels) {
    sum += level.weight * level.rate;
    weight += level.weight;
  }
  return sum / weight;
}

// Logistic regression by Newton's method. A line that would fall becomes the flat one.
Calibration fit_line(Bot bot, std::span<const Observation> levels) {
  const double mean = std::clamp(mean_rate(levels), 1e-6, 1 - 1e-6);
  const Calibration flat{.bot = bot, .intercept = std::log(mean / (1 - mean)), .slope = 0};
  Calibration line = flat;
  for (int round = 0; round < 200; ++round) {
    double pull_intercept = ridge * (flat.intercept - line.intercept);
    double pull_slope = -ridge * line.slope;
    double sum = ridge;
    double sum_odds = 0;
    double sum_squares = ridge;
    for (const Observation& level : levels) {
      const double rate = logistic(line.intercept + (line.slope * level.bot_odds));
      const double residual = level.weight * (level.rate - rate);
      const double variance = level.weight * rate * (1 - rate);
      pull_intercept += residual;
      pull_slope += residual * level.bot_odds;
      sum += variance;
      sum_odds += variance * level.bot_odds;
      sum_squares += variance * level.bot_odds * level.bot_odds;
    }
    const double determinant = (sum * sum_squares) - (sum_odds * sum_odds);
    const double intercept_step =
        ((sum_squares * pull_intercept) - (sum_odds * pull_slope)) / determinant;
    const double slope_step = ((sum * pull_slope) - (sum_odds * pull_intercept)) / determinant;
    const double length = std::hypot(intercept_step, slope_step);
    // A long step can overshoot into the curve's flat tails, and never return.
    const double scale = 1 / std::max(2 * length, 1.0);
    line.intercept += scale * intercept_step;
    line.slope += scale * slope_step;
    if (length < 1e-9) break;
  }
  return line.slope > 0 ? line : flat;
}

// Whether the weighted mean of `gains` is above 0 by more than chance, at 95%.
bool is_real_gain(std::span<const Observation> levels, std::span<const double> gains) {
  double sum = 0;
  double weight = 0;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    sum += levels[index].weight * gains[index];
    weight += levels[index].weight;
  }
  double squares = 0;
  for (std::size_t index = 0; index < levels.size(); ++index)
    squares += std::pow(levels[index].weight * (gains[index] - (sum / weight)), 2);
  return sum / weight > 1e-4 && sum > 1.645 * std::sqrt(squares);
}

std::string doubts(const CalibrationFit& fit) {
  const bool few = fit.held_out.size() < enough_levels;
  const std::string advice = "Use " + std::to_string(enough_levels) + " levels or more.";
  if (!fit.predicts)
    return "The bot predicts nothing here: on held-out levels it does not clearly beat guessing "
           "the players' mean. " +
           (few ? advice : "Check that the results belong to these versions of the levels.");
  return few ? "With so few levels, the fit and its error are both rough. " + advice : "";
}

}  // namespace

double Calibration::predict(double bot_win_rate) const {
  return logistic(intercept + (std::max(slope, 0.0) * log_odds(bot_win_rate)));
}

Result<CalibrationFit> calibrate(Bot bot, std::span<const CalibrationSample> samples) {
  if (samples.size() < min_calibration_levels)
    return Problem{"Too few levels: a calibration needs at least " +
                   std::to_string(min_calibration_levels) + " with results, and has " +
                   std::to_string(samples.size()) + "."};
  std::vector<Observation> levels;
  for (const CalibrationSample& sample : samples) {
    const bool in_range = sample.attempts > 0 && sample.wins <= sample.attempts &&
                          sample.bot_win_rate >= 0 && sample.bot_win_rate <= 1;
    if (!in_range)
      return Problem{
          "A level needs an attempt, no more wins than attempts, and a bot's win rate "
          "from 0 to 1.",
          "samples[" + std::to_string(levels.size()) + "]"};
    levels.push_back(observe(sample));
  }

  CalibrationFit fit{.calibration = fit_line(bot, levels)};
  fit.held_out.resize(levels.size());
  std::vector<double> gains(levels.size());
  double total = 0;
  const std::size_t folds = std::min(levels.size(), most_folds);
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<Observation> others;
    for (std::size_t index = 0; index < levels.size(); ++index)
      if (index % folds != fold) others.push_back(levels[index]);
    const Calibration line = fit_line(bot, others);
    const double mean = mean_rate(others);
    for (std::size_t index = fold; index < levels.size(); index += folds) {
      const Observation& level = levels[index];
      fit.held_out[index] = line.predict(samples[index].bot_win_rate);
      const double miss = std::abs(fit.held_out[index] - level.rate);
      gains[index] = std::abs(mean - level.rate) - miss;
      fit.held_out_error += level.weight * miss;
      fit.baseline_error += level.weight * std::abs(mean - level.rate);
      fit.uncalibrated_error += level.weight * std::abs(samples[index].bot_win_rate - level.rate);
      total += level.weight;
    }
  }
  fit.held_out_error /= total;
  fit.baseline_error /= total;
  fit.uncalibrated_error /= total;
  fit.predicts = fit.calibration.slope > 0 && is_real_gain(levels, gains);
  fit.note = doubts(fit);
  return fit;
}

}  // namespace tercet
