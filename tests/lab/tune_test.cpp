#include "tercet/tune.hpp"

#include <gmock/gmock.h>

#include "lab/support.hpp"

namespace tercet::test {
namespace {

using testing::HasSubstr;

// The random bot and a wide tolerance keep these quick; the search is the same.
Tuning tuned(const Level& level, double win_rate) {
  return *tune(level, {.win_rate = win_rate, .tolerance = 0.04, .bot = Bot::random, .games = 2500});
}

double independent_rate(const Level& level) {
  return playtest(level, {.bot = Bot::random, .games = 4000, .seed = 99, .extra_moves = 0})
      .win_rate();
}

TEST(Tune, ReachesTheRateAndChangesNothingElse) {
  const Level level = small_level("'name': 'Kept', 'moves': 12, 'goals': {'red': 14, 'blue': 9}");
  for (const double wanted : {0.1, 0.5, 0.9}) {
    const Tuning tuning = tuned(level, wanted);
    EXPECT_TRUE(tuning.reached) << tuning.note;
    EXPECT_EQ(tuning.win_rate, tuning.confirmation.win_rate());
    EXPECT_NEAR(independent_rate(tuning.level), wanted, 0.04);

    LevelDesign rest = tuning.level.design();
    const auto stars = rest.stars.value();
    EXPECT_LT(stars[0], stars[1]);
    EXPECT_LT(stars[1], stars[2]);
    EXPECT_LE(stars[2], tuning.confirmation.winning_scores.percentile(0.85));
    rest.stars.reset();
    rest.moves = 12;
    rest.goals[0].count = 14;
    rest.goals[1].count = 9;
    EXPECT_EQ(rest, level.design());
  }
}

TEST(Tune, ChangesACountWhenAMoveIsTooCoarse) {
  const Level level = small_level("'moves': 6, 'goals': {'red': 9}");
  const std::vector<double> rates =
      playtest(level, {.bot = Bot::random, .games = 4000}).win_rate_by_moves();
  ASSERT_GT(rates[6] - rates[5], 0.09);
  const Tuning tuning = tuned(level, (rates[5] + rates[6]) / 2);
  EXPECT_TRUE(tuning.reached);
  EXPECT_NE(tuning.level.design().goals[0].count, 9);
}

TEST(Tune, TurnsAllIntoACountOnlyAsAnAllowedLastResort) {
  const Level level = shipped_level("showcase/conveyors.json");
  TuneOptions options{.win_rate = 0.6, .games = 5000};
  const Tuning free = *tune(level, options);
  EXPECT_TRUE(free.reached);
  EXPECT_TRUE(free.level.design().goals[0].count);
  EXPECT_THAT(free.note, HasSubstr("became a count"));
  options.keep_all = true;
  const Tuning kept = *tune(level, options);
  EXPECT_FALSE(kept.reached);
  EXPECT_EQ(kept.level.design().goals, level.design().goals);
}

TEST(Tune, ScalesGoalsThatAreFarOff) {
  for (const char* keys : {"'moves': 15, 'goals': {'score': 5000000}", "'goals': {'score': 60}"}) {
    const Tuning tuning = tuned(small_level(keys), 0.5);
    EXPECT_TRUE(tuning.reached) << keys << ": " << tuning.note;
    EXPECT_THAT(*tuning.level.design().moves, testing::AllOf(testing::Ge(5), testing::Le(60)));
  }
}

TEST(Tune, SaysWhenItCannot) {
  const Tuning hopeless =
      tuned(level_of({.grid = "r r g r wall crate", .keys = "'goals': {'crate': 'all'}"}), 0.5);
  EXPECT_FALSE(hopeless.reached);
  EXPECT_THAT(hopeless.note, HasSubstr("only 0.0%"));

  const Tuning certain =
      tuned(level_of({.grid = "rrgr", .jelly = "1...", .keys = "'goals': {'jelly': 'all'}"}), 0.5);
  EXPECT_FALSE(certain.reached);
  EXPECT_THAT(certain.note, HasSubstr("Even one move gives 100.0%"));

  EXPECT_THAT(tune(small_level("'moves': 5"), {}).problems()[0].message,
              HasSubstr("without goals"));
  const Level level = small_level("'goals': {'red': 9}");
  EXPECT_FALSE(tune(level, {.win_rate = 50}));
  const TuneOptions halved{.win_rate = 0.8, .predict = [](double rate) { return rate / 2; }};
  EXPECT_THAT(tune(level, halved).problems()[0].message, HasSubstr("from 0.0% to 50.0%"));
  EXPECT_FALSE(tune(level, {.progress = [](int /*trial*/) { return false; }}));
}

TEST(Tune, AimsAtThePredictedRate) {
  const Tuning tuning =
      *tune(small_level("'moves': 12, 'goals': {'red': 14}"),
            {.win_rate = 0.3, .bot = Bot::random, .games = 2500, .predict = [](double rate) {
               return rate / 2;
             }});
  EXPECT_TRUE(tuning.reached);
  EXPECT_NEAR(independent_rate(tuning.level), 0.6, 0.04);
}

}  // namespace
}  // namespace tercet::test
