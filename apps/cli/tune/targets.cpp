#include "tune/targets.hpp"

#include <fmt/core.h>

#include "interrupt.hpp"
#include "lab/targets.hpp"
#include "printing/progress.hpp"

namespace tercet::cli {

std::vector<TuneJob> off_target(std::vector<TuneJob> jobs, const BotChoice& choice, TuneRun& run) {
  ProgressLine line;
  std::vector<lab::TargetTrial> trials;
  PlaytestOptions options{.games = run.options.games.value_or(PlaytestOptions{}.games),
                          .seed = run.options.seed,
                          .threads = run.options.threads,
                          .extra_moves = 0,
                          .simulations = run.options.simulations};
  choice.bots[0].put_into(options);
  options.progress = [&](std::uint64_t /*games*/) {
    line.show(fmt::format("Checking level {} of {}", trials.size() + 1, jobs.size()));
    return !interrupted();
  };
  for (const TuneJob& job : jobs) {
    const PlaytestResult result = playtest(job.level, options);
    if (interrupted()) {
      run.stopped_checking = true;
      return {};
    }
    trials.push_back({*job.allowed, {result.games, result.wins}, choice.calibration});
  }

  const std::vector<lab::Standing> standings = lab::judge_targets(trials);
  std::vector<TuneJob> off;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (lab::is_off(standings[i])) {
      off.push_back(std::move(jobs[i]));
    } else {
      run.on_target.push_back(jobs[i].file);
    }
  }
  return off;
}

}  // namespace tercet::cli
