#include "lab/deals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tercet::lab {
namespace {

// The rates of deals differ by luck too, which is taken off.
std::optional<double> share_explained(const DealSurvey& survey) {
  const double mean = survey.total.rate();
  if (survey.ranked.size() < 2 || mean == 0 || mean == 1) return std::nullopt;
  const auto deals = static_cast<double>(survey.ranked.size());
  double spread = 0;
  double luck = 0;
  for (const RatedDeal& deal : survey.ranked) {
    const double rate = deal.count.rate();
    spread += (rate - mean) * (rate - mean) / (deals - 1);
    luck += rate * (1 - rate) / static_cast<double>(deal.count.games - 1) / deals;
  }
  return std::clamp((spread - luck) / (mean * (1 - mean)), 0.0, 1.0);
}

// Those that may be in the range, the nearest to its middle first.
std::vector<std::uint64_t> likely_seeds(std::vector<RatedDeal> deals, Interval wanted) {
  std::erase_if(deals, [&](const RatedDeal& deal) {
    const Interval likely = wilson(deal.count);
    return likely.high < wanted.low || likely.low > wanted.high;
  });
  std::ranges::sort(deals, {}, [&](const RatedDeal& deal) {
    return std::pair(std::abs(deal.count.rate() - ((wanted.low + wanted.high) / 2)), deal.seed);
  });
  std::vector<std::uint64_t> seeds(deals.size());
  std::ranges::transform(deals, seeds.begin(), &RatedDeal::seed);
  return seeds;
}

// A seed was picked for its first games, so only others can tell its rate fairly.
void confirm_seeds(DealSurvey& survey, const DealOptions& options, Interval wanted,
                   const DealPlayer& play) {
  const std::uint64_t fresh_games = std::max<std::uint64_t>(5 * options.games, 2000);
  const std::vector<std::uint64_t> seeds = likely_seeds(survey.ranked, wanted);
  std::span rest(seeds);
  while (!rest.empty() && survey.found.size() < options.count && !survey.stopped) {
    const auto batch =
        rest.first(std::min<std::uint64_t>(rest.size(), options.count - survey.found.size()));
    const std::vector<WinCount> counts = play(batch, options.games, fresh_games);
    for (std::size_t i = 0; i < counts.size(); ++i)
      if (counts[i].rate() >= wanted.low && counts[i].rate() <= wanted.high)
        survey.found.push_back({batch[i], counts[i]});
    survey.stopped = counts.size() < batch.size();
    rest = rest.subspan(batch.size());
  }
}

}  // namespace

DealPlayer local_deal_player(const Level& level, const PlaytestOptions& options) {
  return [level, options](std::span<const std::uint64_t> seeds, std::uint64_t first_game,
                          std::uint64_t games) {
    PlaytestOptions own = options;
    own.first_game += first_game;
    own.games = games;
    own.precision.reset();
    own.extra_moves = 0;
    std::vector<WinCount> counts;
    for (const std::uint64_t seed : seeds) {
      own.deal = seed;
      const PlaytestResult result = playtest(level, own);
      if (result.games < games) break;
      counts.push_back({result.games, result.wins});
    }
    return counts;
  };
}

DealSurvey survey_deals(const DealOptions& options, const DealPlayer& play) {
  std::vector<std::uint64_t> seeds(options.deals);
  std::iota(seeds.begin(), seeds.end(), options.first_deal);
  const std::vector<WinCount> counts = play(seeds, 0, options.games);

  DealSurvey survey;
  survey.stopped = counts.size() < seeds.size();
  for (std::size_t i = 0; i < counts.size(); ++i) {
    survey.ranked.push_back({seeds[i], counts[i]});
    survey.total.games += counts[i].games;
    survey.total.wins += counts[i].wins;
  }
  std::ranges::sort(survey.ranked, {},
                    [](const RatedDeal& deal) { return std::pair(-deal.count.rate(), deal.seed); });
  survey.explained = share_explained(survey);
  if (options.wanted) confirm_seeds(survey, options, *options.wanted, play);
  return survey;
}

}  // namespace tercet::lab
