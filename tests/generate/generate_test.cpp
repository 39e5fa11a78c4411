#include "tercet/generate.hpp"

#include <gmock/gmock.h>

namespace tercet {
namespace {

using testing::HasSubstr;

// Few games and a wide tolerance, to stay quick under sanitizers.
GenerateOptions quick_options(double win_rate) {
  return {.mechanics = {Mechanic::jelly, Mechanic::crate},
          .tuning = {.win_rate = win_rate, .tolerance = 0.05, .seed = 7, .games = 800}};
}

std::string refusal(const GenerateOptions& options) {
  const Result<Tuning> tuning = generate(options);
  return tuning ? "generated" : tuning.problems()[0].key + tuning.problems()[0].message;
}

TEST(Generate, AnIndependentPlaytestFindsTheRate) {
  for (const double wanted : {0.25, 0.7}) {
    const Result<Tuning> tuning = generate(quick_options(wanted));
    ASSERT_TRUE(tuning);
    const PlaytestResult result =
        playtest(tuning->level, {.games = 2000, .seed = 99, .extra_moves = 0});
    EXPECT_NEAR(tuning->win_rate, wanted, 0.05);
    // Three standard errors of the difference between 800 games and 2,000.
    EXPECT_NEAR(result.win_rate(), tuning->win_rate, 0.06);
    EXPECT_EQ(result.stuck, 0);
    EXPECT_LT(result.shuffles, result.games / 3);

    const LevelDesign& design = tuning->level.design();
    EXPECT_TRUE(tuning->reached);
    EXPECT_TRUE(tuning->level.warnings().empty());
    EXPECT_THAT(*design.moves, testing::AllOf(testing::Ge(15), testing::Le(40)));
    EXPECT_TRUE(design.stars);
    ASSERT_EQ(design.goals.size(), 3);
    EXPECT_EQ(design.goals[0], (Goal{{Subject::Kind::jelly}}));
    EXPECT_EQ(design.goals[1], (Goal{{Subject::Kind::blocker, blockers::crate}}));
  }
}

TEST(Generate, ThreadsMakeNoDifference) {
  GenerateOptions options = quick_options(0.5);
  const Result<Tuning> alone = generate(options);
  options.tuning.threads = 3;
  const Result<Tuning> shared = generate(options);
  ASSERT_TRUE(alone && shared);
  EXPECT_TRUE(alone->level.design() == shared->level.design());
  EXPECT_EQ(alone->win_rate, shared->win_rate);
}

TEST(Generate, AimsAtThePredictedRate) {
  GenerateOptions options = quick_options(0.3);
  options.tuning.predict = [](double rate) { return rate / 2; };
  const Result<Tuning> tuning = generate(options);
  ASSERT_TRUE(tuning);
  EXPECT_NEAR(tuning->confirmation.win_rate(), 0.6, 0.1);
  options.tuning.win_rate = 0.8;
  EXPECT_THAT(refusal(options), HasSubstr("from 0.0% to 50.0%"));
}

TEST(Generate, SaysWhyItCannot) {
  using enum Mechanic;
  EXPECT_THAT(refusal({.width = 4}), HasSubstr("width"));
  EXPECT_THAT(refusal({.colors = 9}), HasSubstr("colors"));
  EXPECT_THAT(refusal(quick_options(1.5)), HasSubstr("from 0 to 1"));
  EXPECT_THAT(refusal({.mechanics = {crate, lock, moss, rock, wall, conveyor, fuse, flyer},
                       .width = 5,
                       .height = 5}),
              HasSubstr("do not fit"));
}

TEST(Generate, StopsWhenAskedTo) {
  GenerateOptions options = quick_options(0.5);
  std::vector<int> calls;
  options.tuning.progress = [&](int design) {
    calls.push_back(design);
    return false;
  };
  EXPECT_THAT(refusal(options), HasSubstr("stopped"));
  EXPECT_THAT(calls, testing::ElementsAre(1));
}

TEST(Generate, ReadsMechanicsByName) {
  EXPECT_EQ(*parse_mechanic("Conveyor"), Mechanic::conveyor);
  EXPECT_THAT(parse_mechanic("crates").problems()[0].message, HasSubstr("crate\""));
}

}  // namespace
}  // namespace tercet
