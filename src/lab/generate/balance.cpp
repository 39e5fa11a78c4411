#include "lab/generate/balance.hpp"

#include <algorithm>
#include <vector>

#include "lab/early_losses.hpp"
#include "lab/generate/cast.hpp"
#include "lab/goal_variants.hpp"
#include "lab/tuning.hpp"

namespace tercet::drawing {
namespace {

constexpr int usual_moves = 24;
// The tuner may still move the limit a little, either way.
constexpr int slack = 3;
// Moves beyond what the other goals need, which the last goal then takes up.
constexpr int spare_moves = 2;

class Balancer {
 public:
  Balancer(LevelDesign& design, const TuneOptions& tuning, bool picky, lab::TuneStatus& status)
      : design_(design),
        tuning_(tuning),
        status_(status),
        picky_(picky),
        aim_(std::clamp(tuning.win_rate, predicted(0.01), predicted(0.99))) {}

  // Plays for the other goals alone, and sets the limit by what they need.
  Flaw set_moves() {
    for (std::size_t index = design_.goals.size(); index-- > 0;)
      if (is_own_goal(design_.goals[index])) set_own_count(index);
    const PlaytestResult result = play(most_moves - slack - spare_moves);
    if (is_cramped(result, picky_)) return Flaw::cramped;
    const std::vector<double> rates = result.win_rate_by_moves();
    const auto enough =
        std::ranges::find_if(rates, [&](double rate) { return predicted(rate) >= aim_; });
    if (enough == rates.end())
      return lab::mostly_lost_early(result) ? Flaw::lost_to_fuses : Flaw::too_hard;
    const auto needed = static_cast<int>(enough - rates.begin());
    const bool only_goal = design_.goals.size() == 1;
    design_.moves = std::max(needed + spare_moves, only_goal ? usual_moves : fewest_moves + 1);
    return only_goal || needed + spare_moves > fewest_moves ? Flaw::none : Flaw::too_easy;
  }

  // To about the highest that keeps the rate. There it decides some games, so that one more or
  // less is a finer step than a move.
  Flaw set_count() {
    const int moves = *design_.moves;
    std::int64_t& count = *design_.goals.back().count;
    bool cramped = false;
    const auto keeps_rate = [&](std::int64_t tried) {
      count = tried;
      const PlaytestResult result = play(moves);
      cramped = is_cramped(result, picky_);
      return predicted(result.win_rate()) >= aim_;
    };
    std::int64_t low = 10;
    std::int64_t high = 3 * moves;
    for (; high < 100'000 && keeps_rate(high); high *= 2) low = high;
    while (high - low > 1 + (low / 16)) {
      const std::int64_t middle = (low + high) / 2;
      (keeps_rate(middle) ? low : high) = middle;
    }
    count = low;
    return cramped ? Flaw::cramped : Flaw::none;
  }

 private:
  double predicted(double rate) const { return lab::predicted(tuning_, rate); }

  // Asks for half of what a bot gets in a game when it plays for nothing else. A goal on something
  // so rare that luck would decide it is dropped.
  void set_own_count(std::size_t index) {
    std::vector<Goal> goals = design_.goals;
    const auto own = goals.begin() + static_cast<std::ptrdiff_t>(index);
    design_.goals = {{own->subject, max_goal_count, own->measure}};
    const PlaytestResult result = play(usual_moves);
    const std::uint64_t reached = (result.games * max_goal_count) - result.goals[0].missing;
    own->count = static_cast<std::int64_t>(reached / std::max<std::uint64_t>(2 * result.games, 1));
    if (*own->count < 2) goals.erase(own);
    design_.goals = std::move(goals);
  }

  PlaytestResult play(int moves) {
    design_.moves = moves;
    const std::uint64_t games = lab::AnyBot::of(tuning_).is(Bot::expert) ? 60 : 300;
    const std::uint64_t played_before = status_.games_played;
    const auto go_on = [&](std::uint64_t played) {
      status_.games_played = played_before + played;
      return !tuning_.progress || tuning_.progress(0);
    };
    return playtest(*Level::create(design_),
                    {.bot = tuning_.bot,
                     .games = std::min(games, tuning_.games.value_or(games)),
                     .seed = tuning_.seed,
                     .threads = tuning_.threads,
                     .extra_moves = 0,
                     .simulations = tuning_.simulations,
                     .progress = go_on,
                     .own_bot = tuning_.own_bot});
  }

  LevelDesign& design_;
  const TuneOptions& tuning_;
  lab::TuneStatus& status_;
  bool picky_;
  double aim_;
};

}  // namespace

bool is_cramped(const PlaytestResult& result, bool picky) {
  return result.stuck > 0 || (picky ? 4 : 1) * result.shuffles > result.games;
}

Flaw balance(LevelDesign& design, const GenerateOptions& options, bool picky,
             lab::TuneStatus& status) {
  // The tuning is still to come, and beside it these games count for little.
  status.fewest_games_left = 2 * lab::trial_games(options.tuning);
  status.most_games_left = (lab::most_variants + 3) * lab::trial_games(options.tuning);
  Balancer balancer(design, options.tuning, picky, status);
  Flaw flaw = balancer.set_moves();
  const bool colors_are_open = !options.colors && !sets_colors(options.rulebook);
  if (colors_are_open && picky && flaw == Flaw::too_easy) {
    *std::ranges::find(design.colors, 0) = 1;
    flaw = balancer.set_moves();
  } else if (colors_are_open && !picky && flaw != Flaw::none && flaw != Flaw::too_easy) {
    // Four colors are a last resort, since cascades then do much of the work.
    design.colors[static_cast<int>(Color::blue)] = 0;
    design.goals.back().subject.index %= min_generated_colors;
    flaw = balancer.set_moves();
  }
  if (flaw == Flaw::none || (flaw == Flaw::too_easy && !picky)) return balancer.set_count();
  return flaw;
}

}  // namespace tercet::drawing
