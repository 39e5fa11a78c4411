#include "tercet/tune.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

#include "lab/early_losses.hpp"
#include "lab/goal_variants.hpp"
#include "lab/statistics.hpp"
#include "lab/tuning.hpp"

namespace tercet {
namespace {

constexpr int usual_moves = 25;  // To start from, for a level without a limit.
constexpr int fewest_good_moves = 5;
constexpr double notable_share = 0.05;  // Of games, for early losses to be worth a sentence.

// A set of goals, with the move limit that suits it best.
struct Trial {
  std::vector<Goal> goals;
  int number = 0;
  int moves = 0;
  double win_rate = 0;
  std::vector<double> rates{};  // By move limit.
  PlaytestResult result{};      // At the last of those limits.
};

std::string joined(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : first + ' ' + second;
}

// One star for nearly any win, two for an average one, three for one of the best.
std::optional<std::array<std::int64_t, 3>> suggest_stars(const Scores& winning) {
  constexpr std::array shares{0.02, 0.5, 0.85};
  constexpr std::int64_t round = 100;
  if (!winning.percentile(0)) return std::nullopt;
  std::array<std::int64_t, 3> stars{};
  std::int64_t least = 10;
  for (std::size_t star = 0; star < stars.size(); ++star) {
    const std::int64_t score = std::min(*winning.percentile(shares[star]), max_goal_count - 1000);
    stars[star] = std::max(score < 10 * round ? score : score / round * round, least);
    least = stars[star] + 10;
  }
  return stars;
}

class Tuner {
 public:
  Tuner(const Level& level, const TuneOptions& options, lab::TuneStatus& status)
      : level_(level),
        options_(options),
        status_(status),
        variants_(level, options.goal_floor),
        games_(lab::trial_games(options)),
        own_moves_(level.design().moves.value_or(usual_moves)),
        most_moves_(std::min(std::max(2 * own_moves_, 60), max_moves)) {}

  Result<Tuning> run() {
    status_.nearest.reset();
    expect_trials(2, 1 + lab::most_variants + 2);
    Trial as_written = try_goals(level_.design().goals, rough_games(), most_moves_);
    const Trial base = find_scale(as_written);
    std::vector<Trial> tried{base};
    // Nearby counts shift the curve by less than a move does.
    if (!is_close(base) && can_reach(base)) try_each(variants_.nearby(base.goals), tried);
    const auto nearer = [&](const Trial& trial) { return miss(trial.win_rate); };
    if (miss(std::ranges::min(tried, {}, nearer).win_rate) > 0.75 * options_.tolerance &&
        can_reach(base) && !options_.keep_all)
      try_each(variants_.short_of_all(base.goals), tried);

    as_written.moves = own_moves_;
    as_written.win_rate = as_written.rates[own_moves_];
    if (is_futile(base, as_written)) tried = {as_written};
    std::ranges::sort(tried, {},
                      [&](const Trial& trial) { return std::pair(nearer(trial), trial.number); });
    expect_trials(0, 1);
    Tuning tuning = confirm(tried[0]);
    expect_trials(0, 0);
    // A confirmation can miss by chance. Then the next best gets a turn, on fresh seeds again: the
    // runner-up, or another limit that the confirmation's own curve speaks for.
    const Trial relimited = best_limit(tried[0].goals, tuning.confirmation);
    const Trial& second =
        tried.size() > 1 && nearer(tried[1]) < nearer(relimited) ? tried[1] : relimited;
    if (!tuning.reached && nearer(second) < options_.tolerance) tuning = confirm(second);
    if (stopped_) return Problem{"Tuning was stopped."};
    tuning.held_back = !tuning.reached && is_held_back(base);
    tuning.note = tuning.reached ? explain_success(tuning, base) : explain_miss(tuning, base);
    if (tuning.held_back)
      tuning.note += " The search was held back, since no goal may be cut below " +
                     lab::percent_text(options_.goal_floor) + " of its count.";
    return tuning;
  }

 private:
  double miss(double rate) const { return std::abs(rate - options_.win_rate); }
  // Leaves the rest of the tolerance for the chance in two runs.
  bool is_close(const Trial& trial) const {
    return miss(trial.win_rate) <= 0.4 * options_.tolerance;
  }
  bool can_reach(const Trial& trial) const {
    return trial.rates.back() >= options_.win_rate - options_.tolerance;
  }

  // Out of reach, and so little nearer that other moves and counts would only hide the cause.
  bool is_futile(const Trial& best, const Trial& as_written) const {
    const double worthwhile =
        lab::mostly_lost_early(best.result) ? miss(as_written.win_rate) / 2 : options_.tolerance;
    return !can_reach(best) && best.win_rate - as_written.win_rate < worthwhile;
  }

  // A goal that every game meets is not what makes the level hard.
  bool is_held_back(const Trial& trial) const {
    if (trial.rates[1] > options_.win_rate) return false;
    for (std::size_t goal = 0; goal < trial.goals.size(); ++goal)
      if (variants_.is_at_floor(trial.goals, goal) && trial.result.goals[goal].failed > 0)
        return true;
    return false;
  }

  std::uint64_t rough_games() const { return std::max<std::uint64_t>(games_ / 10, 1); }

  // How many full trials and confirmations may follow the next run.
  void expect_trials(std::size_t fewest, std::size_t most) {
    fewest_trials_left_ = fewest;
    most_trials_left_ = most;
  }

  LevelDesign design_with(const std::vector<Goal>& goals, int moves) const {
    LevelDesign design = level_.design();
    design.goals = goals;
    design.moves = moves;
    return design;
  }

  // Every run has games of its own, so no choice is judged on the luck that made it.
  PlaytestResult play(const Level& level, std::uint64_t games, std::optional<int> extra_moves) {
    ++trials_;
    const std::uint64_t played_before = status_.games_played;
    const auto go_on = [&](std::uint64_t played) {
      status_.games_played = played_before + played;
      status_.fewest_games_left = games - played + (fewest_trials_left_ * games_);
      status_.most_games_left = games - played + (most_trials_left_ * games_);
      stopped_ = stopped_ || (options_.progress && !options_.progress(trials_));
      return !stopped_;
    };
    return playtest(level, {.bot = options_.bot,
                            .games = games,
                            .seed = options_.seed,
                            .first_game = static_cast<std::uint64_t>(trials_) << 40,
                            .threads = options_.threads,
                            .extra_moves = extra_moves,
                            .simulations = options_.simulations,
                            .progress = go_on,
                            .own_bot = options_.own_bot});
  }

  Trial try_goals(const std::vector<Goal>& goals, std::uint64_t games, int horizon) {
    Trial trial = best_limit(goals, play(*Level::create(design_with(goals, horizon)), games, 0));
    if (!stopped_ && (!status_.nearest || miss(trial.win_rate) < miss(status_.nearest->win_rate)))
      status_.nearest = {design_with(goals, trial.moves), trial.win_rate};
    return trial;
  }

  Trial best_limit(const std::vector<Goal>& goals, const PlaytestResult& result) const {
    Trial trial{
        .goals = goals, .number = trials_, .rates = result.win_rate_by_moves(), .result = result};
    for (double& rate : trial.rates) rate = lab::predicted(options_, rate);
    // Where the curve is flat, a hair's gain is not worth leaving the author's limit.
    // The price of leaving it stops at the tolerance, or a huge limit could never be left.
    const auto cost = [&](int moves) {
      const int distance = std::min(std::abs(moves - own_moves_), 100);
      return miss(trial.rates[moves]) + (0.01 * options_.tolerance * distance);
    };
    trial.moves = std::ranges::min(std::views::iota(1, result.horizon + 1), {}, cost);
    trial.win_rate = trial.rates[trial.moves];
    return trial;
  }

  // Keeps the author's counts if some reasonable limit suits them. Otherwise it scales them all.
  Trial find_scale(Trial trial) {
    const int fewest = std::min(own_moves_, fewest_good_moves);
    for (int round = 0; round < 60 && !stopped_; ++round) {
      const bool too_hard = trial.rates.back() < options_.win_rate - (options_.tolerance / 2);
      const bool too_easy = trial.rates[fewest] > options_.win_rate + options_.tolerance;
      if (!too_hard && !too_easy) break;
      const std::vector<Goal> goals = variants_.scaled(trial.goals, too_hard ? 0.6 : 2);
      if (goals == trial.goals) break;
      Trial scaled = try_goals(goals, rough_games(), most_moves_);
      // More of a thing may be out of reach at any limit.
      if (too_easy && !can_reach(scaled)) break;
      trial = std::move(scaled);
    }
    expect_trials(1, lab::most_variants + 2);
    return try_goals(trial.goals, games_, horizon_for(trial));
  }

  int horizon_for(const Trial& trial) const {
    // Near the top of the curve, a rough run says little about where the target lies.
    const bool has_room = trial.rates.back() > options_.win_rate + (3 * options_.tolerance);
    const int near = std::min(trial.moves + (trial.moves / 3) + 4, max_moves);
    return has_room ? near : std::max(near, most_moves_);
  }

  void try_each(const std::vector<std::vector<Goal>>& variants, std::vector<Trial>& tried) {
    std::size_t untried = variants.size();
    for (const std::vector<Goal>& goals : variants) {
      if (stopped_ || is_close(tried.back())) return;
      expect_trials(1, --untried + 2);
      tried.push_back(try_goals(goals, games_, horizon_for(tried.front())));
    }
  }

  Tuning confirm(const Trial& trial) {
    LevelDesign design = design_with(trial.goals, trial.moves);
    PlaytestResult result = play(*Level::create(design), games_, std::nullopt);
    if (const auto stars = suggest_stars(result.winning_scores)) design.stars = stars;
    const double rate = lab::predicted(options_, result.win_rate());
    return {.level = *Level::create(std::move(design)),
            .confirmation = std::move(result),
            .win_rate = rate,
            .reached = miss(rate) <= options_.tolerance};
  }

  static std::string notable_early_losses(const PlaytestResult& result) {
    const bool notable =
        lab::ratio(result.lost_to_fuse + result.stuck, result.games) >= notable_share;
    return notable ? lab::describe_early_losses(result) : "";
  }

  std::string explain_success(const Tuning& tuning, const Trial& base) const {
    const auto counted = [](const Goal& goal) { return goal.count.has_value(); };
    std::string note;
    if (std::ranges::count_if(tuning.level.design().goals, counted) >
        std::ranges::count_if(base.goals, counted)) {
      note = "No move limit was near enough, so a goal of \"all\" became a count.";
    } else if (level_.design().seconds && !level_.design().moves) {
      note = "Bots have no clock, so this timed level now has a move limit too.";
    }
    const PlaytestResult& result = tuning.confirmation;
    return lab::mostly_lost_early(result) ? joined(note, notable_early_losses(result)) : note;
  }

  std::string explain_miss(const Tuning& tuning, const Trial& base) const {
    const auto count_of = [](const Goal& goal) { return goal.count; };
    const bool was_cut = std::ranges::lexicographical_compare(base.goals, level_.design().goals, {},
                                                              count_of, count_of);
    // Counts that were cut far enough can make a level look too easy, and hide why it was hard.
    const bool was_too_hard = !can_reach(base) || was_cut;
    if (was_too_hard && lab::mostly_lost_early(base.result)) {
      const PlaytestResult& shown =
          lab::mostly_lost_early(tuning.confirmation) ? tuning.confirmation : base.result;
      return joined(lab::describe_early_losses(shown),
                    lab::advise_on_early_losses(level_.design(), shown));
    }
    return joined(explain_limits(tuning, base, was_cut), notable_early_losses(base.result));
  }

  std::string explain_limits(const Tuning& tuning, const Trial& base, bool was_cut) const {
    if (!can_reach(base))
      return "Even " + std::to_string(base.rates.size() - 1) +
             " moves and the lowest counts allowed give only " +
             lab::percent_text(base.rates.back()) + ". Make the board easier.";
    if (base.rates[1] > options_.win_rate && !was_cut)
      return "Even one move gives " + lab::percent_text(base.rates[1]) + ". Make the board harder.";
    return "The nearest setting gives " + lab::percent_text(tuning.win_rate) +
           ": one move, or one more of a goal, changes too much. A goal with a larger count would "
           "allow finer steps.";
  }

  const Level& level_;
  const TuneOptions& options_;
  lab::TuneStatus& status_;
  lab::GoalVariants variants_;
  std::uint64_t games_;
  int own_moves_;
  int most_moves_;
  int trials_ = 0;
  std::size_t fewest_trials_left_ = 0;
  std::size_t most_trials_left_ = 0;
  bool stopped_ = false;
};

}  // namespace

std::string lab::percent_text(double share) {
  const long tenths = std::lround(1000 * share);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + '%';
}

std::optional<Problem> lab::check_tuning(const TuneOptions& options) {
  const bool in_range = options.win_rate >= 0 && options.win_rate <= 1 && options.tolerance > 0 &&
                        options.games != std::uint64_t{0};
  if (!in_range)
    return Problem{"The win rate must be from 0 to 1, and the tolerance and the games above 0."};
  const bool floor_in_range = options.goal_floor >= 0 && options.goal_floor <= 1;
  if (!floor_in_range) return Problem{"The floor of the goals must be a share from 0 to 1."};
  const auto [lowest, highest] = predicted(options, Interval{0, 1});
  if (options.win_rate + options.tolerance < lowest ||
      options.win_rate - options.tolerance > highest)
    return Problem{"The calibration predicts only win rates from " + percent_text(lowest) + " to " +
                   percent_text(highest) + ". Ask for one of those."};
  return std::nullopt;
}

Result<Tuning> lab::tune_watched(const Level& level, const TuneOptions& options,
                                 TuneStatus& status) {
  if (level.design().goals.empty())
    return Problem{"A level without goals cannot be won, so it has no win rate to tune.", "goals"};
  if (const auto problem = lab::check_tuning(options)) return *problem;
  return Tuner(level, options, status).run();
}

Result<Tuning> tune(const Level& level, const TuneOptions& options) {
  lab::TuneStatus unwatched;
  return lab::tune_watched(level, options, unwatched);
}

}  // namespace tercet
