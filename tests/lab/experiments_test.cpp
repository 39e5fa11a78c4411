// The statistics of targets, comparisons and deals, on counts whose true rates are known.
#include <gmock/gmock.h>

#include "lab/comparison.hpp"
#include "lab/deals.hpp"
#include "lab/targets.hpp"
#include "rules/board/random.hpp"

namespace tercet::lab {
namespace {

WinCount flip_coins(engine::Random& random, double rate, std::uint64_t games) {
  WinCount count{games, 0};
  for (std::uint64_t game = 0; game < games; ++game)
    count.wins += random.below(10'000) < rate * 10'000;
  return count;
}

// From levels that are never won to those that always are.
double rate_of_level(int level) { return std::round(level * 20.04) / 10'000; }

TEST(Comparison, FlagsNoneOf500LevelsIn19TriesOf20) {
  engine::Random random(1, engine::Stream::bot);
  int alarms = 0;
  for (int run = 0; run < 200; ++run) {
    std::vector<RatePair> pairs;
    pairs.reserve(500);
    for (int level = 0; level < 500; ++level)
      pairs.push_back({flip_coins(random, rate_of_level(level), 200),
                       flip_coins(random, rate_of_level(level), 200)});
    alarms += !compare_rates(pairs).changed.empty();
  }
  EXPECT_LE(alarms, 10);
}

TEST(Comparison, ListsRealChangesTheLargestFirst) {
  std::vector<RatePair> pairs(500, {{1000, 500}, {1000, 520}});
  pairs[7].after.wins = 620;
  pairs[9].after.wins = 200;
  const Comparison comparison = compare_rates(pairs);
  EXPECT_THAT(comparison.changed, testing::ElementsAre(9, 7));
  EXPECT_DOUBLE_EQ(comparison.differences[9].size, -0.3);
  EXPECT_NEAR(comparison.unseen, 0.09, 0.002);
  EXPECT_TRUE(comparison.mean.is_real());
  EXPECT_NEAR(compare_rates(pairs, 500).mean.size, comparison.mean.size / 2, 1e-12);
}

// Newcombe's own example: 56 of 70 against 48 of 80.
TEST(Comparison, HasNewcombesInterval) {
  const Interval interval = difference_interval({80, 48}, {70, 56}, usual_reach);
  EXPECT_NEAR(interval.low, 0.0524, 1e-4);
  EXPECT_NEAR(interval.high, 0.3339, 1e-4);
}

TEST(Comparison, KnowsLevelsByIdThenPathThenName) {
  const std::vector<LevelLabels> before{{"1", "a", "A"}, {"", "b", "B"},    {"", "c", "C"},
                                        {"4", "d", "D"}, {"", "e", "Twin"}, {"", "f", "Twin"}};
  const std::vector<LevelLabels> after{{"", "moved", "C"},
                                       {"", "b", "renamed"},
                                       {"1", "c2", "x"},
                                       {"5", "d", "D"},
                                       {"", "g", "Twin"}};
  const LevelPairs pairs = pair_levels(before, after);
  using testing::Pair;
  EXPECT_THAT(pairs.both, testing::ElementsAre(Pair(2, 0), Pair(1, 1), Pair(0, 2)));
  EXPECT_THAT(pairs.removed, testing::ElementsAre(3, 4, 5));
  EXPECT_THAT(pairs.added, testing::ElementsAre(3, 4));
}

TEST(Targets, RaiseNoAlarmForLevelsOnTheirVeryEdge) {
  engine::Random random(2, engine::Stream::bot);
  int alarms = 0;
  for (int run = 0; run < 200; ++run) {
    std::vector<TargetTrial> trials;
    for (int level = 0; level < 500; ++level) {
      const Interval allowed =
          allowed_rates({rate_of_level(level), rate_of_level(level)}, usual_tolerance);
      trials.push_back(
          {allowed, flip_coins(random, level % 2 == 0 ? allowed.low : allowed.high, 400)});
    }
    alarms += std::ranges::any_of(judge_targets(trials), is_off);
  }
  EXPECT_LE(alarms, 10);
}

TEST(Targets, AllowForTheLuckOfRatesNearOne) {
  // A level at 99% loses 6 of 100 games one time in 1,900, so among 500 levels that is no rarity.
  const std::vector<TargetTrial> trials(500, {{0.99, 1}, {100, 94}});
  EXPECT_EQ(judge_targets(trials)[0], Standing::unsure);
}

TEST(Targets, TellEachStanding) {
  const Interval allowed = allowed_rates({0.3, 0.5}, usual_tolerance);
  const std::vector<TargetTrial> trials{{allowed, {1000, 300}},
                                        {allowed, {1000, 520}},
                                        {allowed, {1000, 600}},
                                        {allowed, {1000, 200}},
                                        {allowed, {1000, 600}, Calibration{.intercept = -1}}};
  using enum Standing;
  EXPECT_THAT(judge_targets(trials),
              testing::ElementsAre(on_target, unsure, too_easy, too_hard, on_target));
}

TEST(Targets, ComeFromTheLevelOrElseTheCurve) {
  format::Pack pack;
  pack.levels.resize(3);
  EXPECT_FALSE(target_in(pack, 1, {}));
  pack.curve = {{0.9, 0.9}, {0.3, 0.5}};
  EXPECT_EQ(target_in(pack, 1, {}), (Target{0.6, 0.7}));
  EXPECT_EQ(target_in(pack, 1, {.target = Target{0.1, 0.1}}), (Target{0.1, 0.1}));
  pack.levels.resize(1);
  EXPECT_EQ(target_in(pack, 0, {}), pack.curve[0]);
}

// Even seeds are won at `even`, and odd ones at `odd`.
DealSurvey survey_coins(double even, double odd, const DealOptions& options) {
  return survey_deals(
      options, [&](std::span<const std::uint64_t> seeds, std::uint64_t first, std::uint64_t games) {
        std::vector<WinCount> counts;
        for (const std::uint64_t seed : seeds) {
          engine::Random random((first << 32U) + seed, engine::Stream::bot);
          counts.push_back(flip_coins(random, seed % 2 == 0 ? even : odd, games));
        }
        return counts;
      });
}

TEST(Deals, ExplainTheirShareOfTheOutcomeAndNotLuck) {
  const DealOptions few_games{.deals = 2000, .games = 5};
  EXPECT_NEAR(*survey_coins(0.5, 0.5, few_games).explained, 0, 0.02);
  EXPECT_NEAR(*survey_coins(0.2, 0.8, few_games).explained, 0.36, 0.03);
  EXPECT_NEAR(*survey_coins(0, 1, few_games).explained, 1, 0.001);
  EXPECT_FALSE(survey_coins(1, 1, few_games).explained);
}

TEST(Deals, AreListedOnlyIfFreshGamesAgree) {
  const DealSurvey survey =
      survey_coins(0.3, 0.5, {.games = 10, .wanted = Interval{0.4, 0.6}, .count = 30});
  EXPECT_TRUE(std::ranges::is_sorted(survey.ranked, std::greater{},
                                     [](RatedDeal deal) { return deal.count.wins; }));
  ASSERT_EQ(survey.found.size(), 30U);
  for (const RatedDeal& deal : survey.found) EXPECT_EQ(deal.seed % 2, 1U);
}

}  // namespace
}  // namespace tercet::lab
