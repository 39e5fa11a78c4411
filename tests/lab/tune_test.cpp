#include "tercet/tune.hpp"

#include <gmock/gmock.h>

#include "lab/support.hpp"
#include "lab/tuning.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

using testing::HasSubstr;

// The random bot and a wide tolerance keep these quick; the search is the same.
Tuning tuned(const Level& level, double win_rate, double goal_floor = TuneOptions{}.goal_floor) {
  return *tune(level, {.win_rate = win_rate,
                       .tolerance = 0.04,
                       .bot = Bot::random,
                       .games = 2500,
                       .goal_floor = goal_floor});
}

Level tuning_fault(const std::string& name) {
  return *read_level(read_project_file("tests/faults/" + name));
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
    const Tuning tuning = tuned(small_level(keys), 0.5, 0);
    EXPECT_TRUE(tuning.reached) << keys << ": " << tuning.note;
    EXPECT_THAT(*tuning.level.design().moves, testing::AllOf(testing::Ge(5), testing::Le(60)));
  }
}

TEST(Tune, CutsNoGoalBelowItsFloor) {
  const Level level = small_level("'moves': 10, 'goals': {'red': 321}");
  const auto count_of = [](const Tuning& tuning) { return tuning.level.design().goals[0].count; };
  const Tuning bounded = tuned(level, 0.9);
  EXPECT_TRUE(bounded.reached);
  EXPECT_FALSE(bounded.held_back);
  EXPECT_GE(count_of(bounded), 81);
  EXPECT_LT(count_of(tuned(level, 0.9, 0)), 81);
  EXPECT_FALSE(tune(level, {.goal_floor = 1.5}));
}

TEST(Tune, SaysWhenTheFloorHeldItBack) {
  const Level level = small_level("'moves': 10, 'goals': {'red': 600}");
  const Tuning held = tuned(level, 0.5);
  EXPECT_FALSE(held.reached);
  EXPECT_TRUE(held.held_back);
  EXPECT_EQ(held.level.design().goals, level.design().goals);
  EXPECT_THAT(held.note, HasSubstr("below 25.0% of its count"));
  EXPECT_TRUE(tuned(level, 0.5, 0.05).reached);
}

TEST(Tune, DoesNotBlameTheFloorOfAGoalThatIsAlwaysMet) {
  const Tuning tuning =
      tuned(level_of({.grid = "r r g r wall crate", .keys = "'goals': {'crate': 'all', 'red': 3}"}),
            0.5, 1);
  EXPECT_FALSE(tuning.reached);
  EXPECT_FALSE(tuning.held_back);
}

TEST(Tune, NamesTheFuseOrTheDeadBoardAndLeavesTheLevelAsItIs) {
  for (const auto& [file, cause, advice] :
       {std::tuple{"lost-to-a-fuse.json", "% of games are lost to a fuse.", "fuses longer"},
        {"no-refill.json", "100.0% of games are lost to a dead board", R"("refill" on)"}}) {
    const Level level = tuning_fault(file);
    const Tuning tuning = *tune(level, {.win_rate = 0.5, .games = 2000});
    EXPECT_FALSE(tuning.reached);
    EXPECT_EQ(tuning.level.design().goals, level.design().goals);
    EXPECT_EQ(tuning.level.design().moves, 30);
    EXPECT_THAT(tuning.note, testing::AllOf(HasSubstr(cause), HasSubstr(advice)));
    EXPECT_THAT(tuning.note, testing::Not(testing::ContainsRegex("move|harder")));
  }
}

TEST(Tune, NamesTheFuseAlsoWhenGoalsMayBeCutToAToken) {
  const Tuning tuning =
      *tune(tuning_fault("lost-to-a-fuse.json"), {.win_rate = 0.5, .games = 2000, .goal_floor = 0});
  EXPECT_THAT(tuning.note, HasSubstr("lost to a fuse"));
  EXPECT_THAT(tuning.note, testing::Not(testing::ContainsRegex("move|harder")));
}

TEST(Tune, KnowsBoundsOfTheGamesLeft) {
  lab::TuneStatus status;
  std::vector<lab::TuneStatus> seen;
  TuneOptions options{.win_rate = 0.4, .tolerance = 0.04, .bot = Bot::random, .games = 2500};
  options.progress = [&](int /*trial*/) {
    seen.push_back(status);
    return true;
  };
  ASSERT_TRUE(lab::tune_watched(small_level("'moves': 6, 'goals': {'red': 9}"), options, status));
  ASSERT_GE(status.games_played, 250U + 2500 + 2500);
  for (const lab::TuneStatus& then : seen) {
    EXPECT_GE(status.games_played, then.games_played + then.fewest_games_left);
    EXPECT_LE(status.games_played, then.games_played + then.most_games_left);
  }
  EXPECT_EQ(seen.front().fewest_games_left, 250U + 2500 + 2500);
}

TEST(Tune, SaysWhenItCannot) {
  const Tuning hopeless =
      tuned(level_of({.grid = ". . . . wall crate / . . . . wall wall / . . . . . . / . . . . . .",
                      .keys = "'colors': 4, 'goals': {'crate': 'all'}",
                      .rules = "'refill': true, 'no_moves': 'shuffle', 'specials': []"}),
            0.5);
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
