#include "tercet/calibration.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "rules/board/random.hpp"
#include "tercet/json.hpp"

namespace tercet {
namespace {

constexpr Calibration true_line{.intercept = -0.6, .slope = 0.7};

CalibrationSample simulate_players(engine::Random& random, double bot_rate, double players_rate) {
  CalibrationSample sample{.bot_win_rate = bot_rate, .attempts = 500};
  for (std::uint64_t attempt = 0; attempt < sample.attempts; ++attempt)
    sample.wins += random.below(1'000'000) < players_rate * 1'000'000;
  return sample;
}

// The bot's rates run from 0 to 1.
std::vector<CalibrationSample> on_true_line(int levels) {
  engine::Random random(1, engine::Stream::chance);
  std::vector<CalibrationSample> samples;
  for (int level = 0; level < levels; ++level) {
    const double rate = level / (levels - 1.0);
    samples.push_back(simulate_players(random, rate, true_line.predict(rate)));
  }
  return samples;
}

TEST(Calibration, NeverFallsAndStaysARate) {
  for (const double slope : {-1.0, 0.0, 0.7, 1000.0}) {
    double before = 0;
    for (int step = 0; step <= 100; ++step) {
      const double rate = Calibration{.intercept = 0.3, .slope = slope}.predict(step / 100.0);
      EXPECT_GE(rate, before);
      EXPECT_LE(rate, 1);
      before = rate;
    }
  }
}

TEST(Calibration, FindsTheLineThatThePlayersFollow) {
  for (const int levels : {40, 250}) {
    const CalibrationFit fit = *calibrate(Bot::greedy, on_true_line(levels));
    EXPECT_EQ(fit.calibration.bot, Bot::greedy);
    EXPECT_NEAR(fit.calibration.intercept, true_line.intercept, 0.05);
    EXPECT_NEAR(fit.calibration.slope, true_line.slope, 0.05);
    EXPECT_LT(fit.held_out_error, 0.02);
    EXPECT_GT(fit.uncalibrated_error, 0.1);
    EXPECT_GT(fit.baseline_error, 0.1);
    EXPECT_TRUE(fit.predicts);
    EXPECT_EQ(fit.note, "");
  }
}

TEST(Calibration, ALevelHasNoSayInItsHeldOutPrediction) {
  std::vector<CalibrationSample> samples = on_true_line(10);
  const CalibrationFit before = *calibrate(Bot::casual, samples);
  samples[4].wins = samples[4].attempts;
  const CalibrationFit after = *calibrate(Bot::casual, samples);
  EXPECT_EQ(after.held_out[4], before.held_out[4]);
  EXPECT_GT(after.held_out[5], before.held_out[5]);
}

TEST(Calibration, NeitherAHugeNorATinyLevelSwampsTheRest) {
  for (const std::uint64_t attempts : {1U, 1'000'000'000U}) {
    std::vector<CalibrationSample> samples = on_true_line(40);
    samples.push_back({0.5, attempts, attempts});
    EXPECT_NEAR(calibrate(Bot::casual, samples)->calibration.predict(0.5), true_line.predict(0.5),
                attempts == 1 ? 0.01 : 0.03);
  }
}

TEST(Calibration, RarelySeesAPatternInNoise) {
  engine::Random random(2, engine::Stream::chance);
  int fooled = 0;
  for (int studio = 0; studio < 100; ++studio) {
    std::vector<CalibrationSample> samples(20);
    for (CalibrationSample& sample : samples)
      sample = {random.below(101) / 100.0, 100, static_cast<std::uint64_t>(random.below(101))};
    fooled += calibrate(Bot::casual, samples)->predicts;
  }
  EXPECT_LE(fooled, 5);
}

TEST(Calibration, SaysWhenTheBotPredictsNothing) {
  const auto changed = [](auto change) {
    std::vector<CalibrationSample> samples = on_true_line(20);
    for (CalibrationSample& sample : samples) change(sample);
    return *calibrate(Bot::casual, samples);
  };
  for (const CalibrationFit& fit :
       {changed([](CalibrationSample& sample) { sample.bot_win_rate = 1 - sample.bot_win_rate; }),
        changed([](CalibrationSample& sample) { sample.bot_win_rate = 0; }),
        changed([](CalibrationSample& sample) { sample.wins = 0; }),
        changed([](CalibrationSample& sample) { sample.wins = sample.attempts; })}) {
    EXPECT_FALSE(fit.predicts);
    EXPECT_THAT(fit.note, testing::HasSubstr("predicts nothing"));
    EXPECT_TRUE(std::isfinite(fit.calibration.intercept + fit.held_out_error));
  }
}

TEST(Calibration, FitsPlayersWhoWinAllOrNothing) {
  std::vector<CalibrationSample> samples = on_true_line(20);
  for (CalibrationSample& sample : samples)
    sample.wins = sample.bot_win_rate > 0.5 ? sample.attempts : 0;
  const Calibration line = calibrate(Bot::casual, samples)->calibration;
  EXPECT_LT(line.predict(0.4), 0.01);
  EXPECT_GT(line.predict(0.6), 0.99);
}

TEST(Calibration, NeedsEnoughSoundSamples) {
  EXPECT_THAT(calibrate(Bot::casual, on_true_line(4)).problems()[0].message,
              testing::HasSubstr("Too few"));
  std::vector<CalibrationSample> samples = on_true_line(8);
  EXPECT_THAT(calibrate(Bot::casual, samples)->note, testing::HasSubstr("so few levels"));
  samples[2].wins = samples[2].attempts + 1;
  EXPECT_EQ(calibrate(Bot::casual, samples).problems()[0].key, "samples[2]");
}

TEST(Calibration, PredictsAMixOfOtherBots) {
  engine::Random random(3, engine::Stream::chance);
  LevelDesign design = read_level(R"({"colors": 5, "moves": 8, "goals": {"red": 1}, "grid":
                     ["......", "......", "......", "......", "......", "......"]})")
                           ->design();
  std::vector<CalibrationSample> samples;
  for (int count = 6; count < 30; count += 2) {
    design.goals[0].count = count;
    const auto rate = [&](Bot bot) {
      return playtest(*Level::create(design), {.bot = bot, .games = 200, .extra_moves = 0})
          .win_rate();
    };
    samples.push_back(simulate_players(random, rate(Bot::casual),
                                       (0.7 * rate(Bot::random)) + (0.3 * rate(Bot::greedy))));
  }
  const CalibrationFit fit = *calibrate(Bot::casual, samples);
  EXPECT_TRUE(fit.predicts);
  EXPECT_LT(fit.held_out_error, fit.uncalibrated_error);
  EXPECT_LT(fit.held_out_error, fit.baseline_error / 4);
}

}  // namespace
}  // namespace tercet
