#include "results/run.hpp"

#include <algorithm>
#include <utility>

#include "results/words.hpp"
#include "rules/level_supply.hpp"
#include "rules/pieces/meeting.hpp"
#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

bool can_meet(Tier tier, const LevelDesign& design) {
  const engine::RowSet met = engine::met_rows(design);
  for (std::size_t row = 0; row < design.pieces.size(); ++row)
    if (met[row] && design.pieces[row].kind == tier) return true;
  return false;
}

// What `CellResult::jelly` counts in this level.
std::string name_of_ground(const LevelDesign& design) {
  const bool has_jelly = engine::supply_of({Subject::Kind::jelly}, design).written > 0;
  if (std::ranges::count(design.goals, Goal::Measure::fill, &Goal::measure) > 0)
    return has_jelly ? "Jelly or unfilled cells" : "Unfilled cells";
  if (!can_meet(Tier::floor, design)) return "Jelly";
  return has_jelly ? "Jelly or floors" : "Floors";
}

}  // namespace

void Entry::keep(PlaytestResult played) {
  scores = lab::Percentiles(std::exchange(played.scores, {}));
  winning_scores = lab::Percentiles(std::exchange(played.winning_scores, {}));
  result = std::move(played);
}

std::string Entry::label() const {
  return settings.empty() ? name : name + " with " + format::settings_text(settings);
}

std::string Entry::goal_name(std::size_t goal) const {
  return to_text(design().goals[goal].subject, design());
}

std::optional<std::size_t> Entry::hardest_goal() const {
  const auto hardest =
      std::ranges::max_element(result.goals, {}, &PlaytestResult::GoalResult::failed);
  if (hardest == result.goals.end() || hardest->failed == 0) return std::nullopt;
  return hardest - result.goals.begin();
}

std::vector<Leftovers> leftovers(const Entry& entry) {
  const PlaytestResult& result = entry.result;
  const std::uint64_t losses = result.games - result.wins;
  // Their number shows how far to trust the map.
  const std::string measure =
      " left, % of " + grouped(losses) + (losses == 1 ? " loss" : " losses");
  const char* const blockers =
      can_meet(Tier::cover, entry.design()) ? "Blockers or covers" : "Blockers";
  std::vector<Leftovers> kinds{{name_of_ground(entry.design()) + measure, {}},
                               {blockers + measure, {}}};
  for (const auto [jelly, blocker] : result.cells) {
    kinds[0].shares.push_back(ratio(jelly, losses));
    kinds[1].shares.push_back(ratio(blocker, losses));
  }
  std::erase_if(kinds, [](const Leftovers& kind) { return std::ranges::max(kind.shares) == 0; });
  return kinds;
}

std::vector<std::span<const Entry>> PlaytestRun::by_level() const {
  std::vector<std::span<const Entry>> levels;
  for (std::size_t first = 0; first < entries.size(); first += bots.size())
    levels.emplace_back(&entries[first], std::min(bots.size(), entries.size() - first));
  return levels;
}

PlaytestOptions PlaytestRun::options_for(const Entry& entry) const {
  PlaytestOptions own = options;
  entry.bot.put_into(own);
  return own;
}

bool PlaytestRun::has_targets() const {
  return std::ranges::any_of(entries,
                             [](const Entry& entry) { return entry.allowed_rates.has_value(); });
}

void PlaytestRun::judge_targets() {
  std::vector<lab::TargetTrial> trials;
  for (const Entry& entry : entries)
    if (entry.allowed_rates)
      trials.push_back(
          {*entry.allowed_rates, {entry.result.games, entry.result.wins}, calibration});
  const std::vector<lab::Standing> standings = lab::judge_targets(trials);
  auto next = standings.begin();
  for (Entry& entry : entries)
    if (entry.allowed_rates) entry.standing = *next++;
}

std::uint64_t PlaytestRun::games() const {
  std::uint64_t sum = 0;
  for (const Entry& entry : entries) sum += entry.result.games;
  return sum;
}

double PlaytestRun::moves_per_second() const {
  std::uint64_t moves = 0;
  for (const Entry& entry : entries)
    moves += entry.result.moves_played + entry.result.extra_moves_played;
  return static_cast<double>(moves) / std::max(seconds, 1e-9);
}

double PlaytestRun::predicted(double bot_win_rate) const {
  return calibration ? calibration->predict(bot_win_rate) : bot_win_rate;
}

Interval PlaytestRun::predicted(Interval bot_interval) const {
  return {predicted(bot_interval.low), predicted(bot_interval.high)};
}

bool PlaytestRun::is_unexpected(const Entry& entry) const {
  if (expects_targets) return lab::is_off(entry.standing);
  const double rate = entry.has_goals() ? predicted(entry.result.win_rate()) : 0;
  return expected && (rate < expected->low || rate > expected->high);
}

}  // namespace tercet::cli
