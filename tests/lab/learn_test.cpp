#include <gmock/gmock.h>

#include "lab/learn/learner.hpp"
#include "lab/support.hpp"

namespace tercet::test {
namespace {

lab::LearnedBot learn_from(const std::vector<Level>& levels, const OwnBot& hidden,
                           std::uint64_t games) {
  lab::Learner learner;
  for (std::uint64_t number = 0; number < games; ++number) {
    const Level& level = levels[number * levels.size() / games];
    const BotGame game = bot_game(level, {.own_bot = hidden}, number);
    EXPECT_FALSE(learner.add(record(level, game.seed, game.moves)));
  }
  return *learner.learn("learned", [](double /*share*/) { return true; });
}

TEST(Learning, RecoversAHiddenBotFrom500Games) {
  const OwnBot hidden{
      .overlooks = 0.7,
      .misjudges = 40,
      .weights = {.specials = 0.3, .gems = 4, .obstacles = 0.8, .cascades = 2, .holding = -1}};
  std::vector<Level> seen;
  std::vector<Level> unseen{shipped_level("manor.json")};
  for (const std::string& file : shipped_levels())
    if (file.starts_with("campaign/"))
      (file[10] == '4' ? unseen : seen).push_back(shipped_level(file));
  const lab::LearnedBot learned = learn_from(seen, hidden, 500);

  EXPECT_EQ(learned.held_out_games, 100U);
  EXPECT_NEAR(learned.bot.overlooks, hidden.overlooks, 0.03);
  for (const auto& [bot, share] : learned.built_in) EXPECT_GT(learned.agreement, share) << bot;
  double gap_to_casual = 0;
  for (const Level& level : unseen) {
    const auto rate = [&](const OwnBot& bot, std::uint64_t games) {
      return playtest(level, {.games = games, .extra_moves = 0, .own_bot = bot}).win_rate();
    };
    const double truth = rate(hidden, 3000);
    EXPECT_NEAR(rate(learned.bot, 3000), truth, 0.03) << level.design().name;
    gap_to_casual = std::max(gap_to_casual, std::abs(rate({}, 300) - truth));
  }
  EXPECT_GT(gap_to_casual, 0.1);
}

TEST(Learning, FindsAFlawlessPlayerOfGroupsAndOwnSpecials) {
  const lab::LearnedBot learned = learn_from(
      {shipped_level("groups.json"), shipped_level("manor.json")}, lab::greedy_as_own(), 30);
  EXPECT_LE(learned.bot.overlooks, 0.02);
  EXPECT_LE(learned.bot.misjudges, 10);
  EXPECT_GT(learned.agreement, 0.85);
  EXPECT_THAT(learned.unseen, testing::Contains("fuses"));
}

TEST(Learning, RefusesFalseReplaysAndTooFewGames) {
  const Level level = small_level("'moves': 3");
  const BotGame game = bot_game(level, {}, 0);
  Replay replay = record(level, game.seed, game.moves);
  lab::Learner learner;
  EXPECT_FALSE(learner.add(replay));
  ++replay.seed;
  EXPECT_TRUE(learner.add(replay));
  EXPECT_THAT(learner.learn("", {}).problems()[0].message, testing::HasSubstr("Too few games: 1"));
}

}  // namespace
}  // namespace tercet::test
