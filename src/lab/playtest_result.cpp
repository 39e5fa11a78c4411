// The statistics of a playtest.
#include <algorithm>
#include <functional>
#include <numeric>

#include "lab/statistics.hpp"
#include "lab/tally.hpp"
#include "tercet/playtest.hpp"

namespace tercet {
namespace {

using lab::ratio;

// Scores below 1,000 have a bucket each; every power of ten after that has 900.
constexpr std::size_t buckets_per_decade = 900;

std::size_t bucket_of(std::int64_t score) {
  std::size_t decades = 0;
  for (; score >= 1000; score /= 10) ++decades;
  return (decades * buckets_per_decade) +
         static_cast<std::size_t>(std::max<std::int64_t>(score, 0));
}

std::int64_t lowest_in(std::size_t bucket) {
  std::int64_t scale = 1;
  for (; bucket >= 1000; bucket -= buckets_per_decade) scale *= 10;
  return static_cast<std::int64_t>(bucket) * scale;
}

// The first index at which the running sum is above 0 and makes up `share` of `whole`.
std::optional<std::size_t> place_of_share(const std::vector<std::uint64_t>& counts, double share,
                                          std::uint64_t whole) {
  std::uint64_t sum = 0;
  for (std::size_t place = 0; place < counts.size(); ++place) {
    sum += counts[place];
    if (sum > 0 && ratio(sum, whole) >= share) return place;
  }
  return std::nullopt;
}

template <class Item, class Add>
void add_lists(std::vector<Item>& list, const std::vector<Item>& other, Add add) {
  list.resize(std::max(list.size(), other.size()));
  for (std::size_t i = 0; i < other.size(); ++i) list[i] = add(list[i], other[i]);
}

void keep_earlier(std::optional<std::uint64_t>& game, std::optional<std::uint64_t> other) {
  if (!game || (other && *other < *game)) game = other;
}

}  // namespace

void Scores::add(std::int64_t score) {
  const std::size_t bucket = bucket_of(score);
  if (counts_.size() <= bucket) counts_.resize(bucket + 1);
  ++counts_[bucket];
}

std::optional<std::int64_t> Scores::percentile(double share) const {
  const auto bucket = place_of_share(counts_, share, std::reduce(counts_.begin(), counts_.end()));
  return bucket ? std::optional(lowest_in(*bucket)) : std::nullopt;
}

Scores& Scores::operator+=(const Scores& other) {
  add_lists(counts_, other.counts_, std::plus{});
  return *this;
}

double PlaytestResult::win_rate() const { return ratio(wins, games); }

Interval PlaytestResult::interval() const { return lab::wilson({games, wins}); }

std::optional<double> PlaytestResult::attempts_per_win() const {
  return wins == 0 ? std::nullopt : std::optional(ratio(games, wins));
}

std::vector<double> PlaytestResult::win_rate_by_moves() const {
  std::vector<double> rates(horizon + 1);
  std::uint64_t won = 0;
  for (std::size_t moves = 0; moves < rates.size(); ++moves) {
    if (moves < wins_by_move.size()) won += wins_by_move[moves];
    rates[moves] = ratio(won, games);
  }
  return rates;
}

std::optional<int> PlaytestResult::moves_needed(double share) const {
  const auto moves = place_of_share(wins_by_move, share, games);
  return moves ? std::optional(static_cast<int>(*moves)) : std::nullopt;
}

PlaytestResult& PlaytestResult::operator+=(const PlaytestResult& other) {
  for (const auto count : lab::summed_counts) this->*count += other.*count;
  legal_taps += other.legal_taps;
  boosters_spent += other.boosters_spent;
  if (other.unaided) {
    const Unaided own = unaided.value_or(Unaided{});
    unaided = {own.wins + other.unaided->wins, own.near_misses + other.unaided->near_misses};
  }
  if (other.refused && (!refused || other.refused->game < refused->game)) refused = other.refused;
  horizon = std::max(horizon, other.horizon);
  add_lists(wins_by_move, other.wins_by_move, std::plus{});
  add_lists(goals, other.goals, [](GoalResult left, GoalResult right) {
    return GoalResult{left.failed + right.failed, left.missing + right.missing};
  });
  add_lists(cells, other.cells, [](CellResult left, CellResult right) {
    return CellResult{left.jelly + right.jelly, left.blocker + right.blocker};
  });
  scores += other.scores;
  winning_scores += other.winning_scores;
  keep_earlier(first_win, other.first_win);
  keep_earlier(first_loss, other.first_loss);
  return *this;
}

}  // namespace tercet
