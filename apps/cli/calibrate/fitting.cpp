#include "calibrate/fitting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "interrupt.hpp"
#include "lab/calibration_json.hpp"
#include "printing/progress.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

// Of all the levels, or of those that were finished before Ctrl-C.
std::vector<double> bot_win_rates(const Pairing& pairing, PlaytestOptions options,
                                  const AnyBot& bot) {
  ProgressLine line;
  std::vector<double> rates;
  bot.put_into(options);
  options.progress = [&](std::uint64_t /*games*/) {
    line.show(fmt::format("The {} bot plays level {} of {}", shortened(bot.name()),
                          rates.size() + 1, pairing.levels.size()));
    return !interrupted();
  };
  for (const PlayedLevel& played : pairing.levels) {
    const PlaytestResult result = playtest(played.level, options);
    if (result.games < options.games) break;
    rates.push_back(result.win_rate());
  }
  return rates;
}

// Null if the cohort has no attempts at the level. Without a cohort, it is that of all players.
const PlayerRow* row_of(const PlayedLevel& played, std::optional<std::size_t> cohort) {
  if (!cohort) return &played.row;
  const auto found = played.by_cohort.find(*cohort);
  return found == played.by_cohort.end() || found->second.attempts == 0 ? nullptr : &found->second;
}

void add_fit(std::vector<BotFit>& fits, const Pairing& pairing, std::optional<std::size_t> cohort,
             const AnyBot& bot, const std::vector<double>& rates) {
  BotFit tried;
  for (std::size_t level = 0; level < rates.size(); ++level) {
    if (const PlayerRow* const row = row_of(pairing.levels[level], cohort)) {
      tried.levels.push_back(level);
      tried.samples.push_back({rates[level], row->attempts, row->wins});
    }
  }
  tried.fit = *calibrate(bot.bot, tried.samples);
  bot.put_into(tried.fit.calibration);
  const auto rank = [](const BotFit& one) {
    return std::pair{one.fit.held_out_error, one.fit.calibration.bot};
  };
  fits.insert(std::ranges::upper_bound(fits, rank(tried), {}, rank), tried);
}

}  // namespace

std::vector<std::size_t> cohorts_to_fit(Pairing& pairing, const std::string& csv) {
  std::vector<std::size_t> levels(pairing.cohorts.size());
  for (const PlayedLevel& played : pairing.levels)
    for (const auto& [cohort, row] : played.by_cohort)
      if (cohort < levels.size() && row.attempts > 0) ++levels[cohort];
  std::vector<std::size_t> places;
  for (std::size_t cohort = 0; cohort < levels.size(); ++cohort) {
    if (levels[cohort] >= min_calibration_levels) {
      places.push_back(cohort);
      continue;
    }
    pairing.warnings.push_back(
        {csv,
         {fmt::format("The cohort {} has results for {}, and a fit of its own needs {}.",
                      wording::quote(pairing.cohorts[cohort]), counted(levels[cohort], "level"),
                      min_calibration_levels)}});
  }
  if (places.size() > lab::max_cohorts)
    refuse(csv, fmt::format("There are more cohorts than the limit of {}. Join some of them.",
                            lab::max_cohorts));
  return places;
}

Fitting fit_bots(const Pairing& pairing, const std::vector<std::size_t>& cohorts,
                 const std::vector<AnyBot>& bots, const PlaytestOptions& options) {
  Fitting fitting;
  for (const std::size_t cohort : cohorts) fitting.cohorts.push_back({pairing.cohorts[cohort]});
  for (const AnyBot& bot : bots) {
    const std::vector<double> rates = bot_win_rates(pairing, options, bot);
    fitting.interrupted = rates.size() < pairing.levels.size();
    // A fit to some of the levels cannot be compared with fits to all of them.
    if (!fitting.interrupted || (fitting.all.empty() && rates.size() >= min_calibration_levels))
      add_fit(fitting.all, pairing, std::nullopt, bot, rates);
    if (fitting.interrupted) {
      fitting.cohorts.clear();
      break;
    }
    for (std::size_t i = 0; i < cohorts.size(); ++i)
      add_fit(fitting.cohorts[i].fits, pairing, cohorts[i], bot, rates);
  }
  return fitting;
}

}  // namespace tercet::cli
