// Each bot is at least as good as the one below it, whatever the level.
#include <gmock/gmock.h>

#include "lab/bot_games.hpp"
#include "lab/generate/draw.hpp"
#include "lab/support.hpp"
#include "model/random_play.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

PlaytestResult games_of(const Level& level, Bot bot, std::uint64_t first, std::uint64_t games) {
  return playtest(level, {.bot = bot,
                          .games = games,
                          .first_game = first,
                          .move_cap = 30,
                          .extra_moves = 0,
                          .simulations = 24});
}

// A bot that seems to lag gets more games, until it catches up or the intervals could tell.
void expect_no_bot_clearly_worse(const Level& level, const std::string& label) {
  PlaytestResult below = games_of(level, Bot::random, 0, 60);
  for (std::size_t rank = 1; rank < all_bots.size(); ++rank) {
    const Bot bot = all_bots[rank];
    PlaytestResult own = games_of(level, bot, 0, bot == Bot::expert ? 6 : 60);
    while (own.win_rate() < below.win_rate() - 0.05 && own.games < 300) {
      own += games_of(level, bot, own.games, own.games);
      const Bot lower = all_bots[rank - 1];
      if (below.games < own.games)
        below += games_of(level, lower, below.games, own.games - below.games);
    }
    EXPECT_GT(own.interval().high + 0.02, below.interval().low)
        << label << ": " << name(bot) << " wins " << own.win_rate() << ", and the bot below it "
        << below.win_rate();
    below = own;
  }
}

Level fault(const std::string& file) {
  return *read_level(read_project_file("tests/faults/" + file));
}

TEST(Bots, RankOnEveryShippedLevel) {
  for (const std::string& file : shipped_levels())
    if (const Level level = shipped_level(file); !level.design().goals.empty())
      expect_no_bot_clearly_worse(level, file);
}

TEST(Bots, RankOnTheGeneratorsDesigns) {
  int levels = 0;
  for (std::uint64_t seed = 0; levels < 200; ++seed) {
    std::optional<LevelDesign> design = drawing::draw_design({.tuning = {.seed = seed}}, 0);
    if (!design) continue;
    ++levels;
    design->moves = 20;
    design->goals.back().count = 20;
    expect_no_bot_clearly_worse(*Level::create(*design), "design " + std::to_string(seed));
  }
}

TEST(Bots, RankOnRandomLevels) {
  int levels = 0;
  for (std::uint64_t seed = 0; levels < 150; ++seed) {
    const Level level = model::random_level(seed);
    if (level.design().goals.empty() || level.width() * level.height() > 120) continue;
    ++levels;
    expect_no_bot_clearly_worse(with_moves(level, std::min(level.design().moves.value_or(20), 30)),
                                "random level " + std::to_string(seed));
  }
}

TEST(Bots, TheExpertPrefersTheWinToAcornsThatNoGoalNeeds) {
  for (const Level& level :
       {fault("spare-acorns.json"), shipped_level("campaign/49-nut-factory.json")})
    EXPECT_GE(games_of(level, Bot::expert, 0, 30).wins, 26U);
}

TEST(Bots, LetASpreadingBlockerGrowWhileTheGoalNeedsMore) {
  const Level level = fault("counted-moss.json");
  for (const Bot bot : {Bot::casual, Bot::greedy, Bot::skilled, Bot::expert})
    EXPECT_GE(games_of(level, bot, 0, 40).wins, 37U) << name(bot);
}

// A prism on a prism scores most at once, and leaves nothing to score with.
TEST(Bots, DoNotSpendAllTheirSpecialsAtOnceWhereNoMoreAreMade) {
  const Level level = level_of({.grid = "@@xxxx/r| x g- x b* x/x r* x g| x b-/xxxxxx/rrxrxx",
                                .keys = "'goals': {'score': 100000}",
                                .rules = "'specials': []"});
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Game game(level, 0);
    EXPECT_LT(game.play(*lab::choose_move(game, Bot::greedy, seed)).cleared, 30);
  }
}

TEST(Bots, RankInOrderWithIntervalsApart) {
  const Level level = with_moves(shipped_level("showcase/boosters.json"), 7);
  double below = -1;
  for (const Bot bot : all_bots) {
    const Interval interval = playtest(level, {.bot = bot,
                                               .games = bot == Bot::expert ? 120U : 1500U,
                                               .extra_moves = 0,
                                               .simulations = 48})
                                  .interval();
    EXPECT_GT(interval.low, below) << name(bot);
    below = interval.high;
  }
}

TEST(Bots, CasualAndGreedyBeatRandomOnEveryMechanic) {
  for (const std::string& file : shipped_levels()) {
    const Level level = shipped_level(file);
    if (!file.starts_with("showcase/") || !level.design().moves) continue;
    const auto wins = [&](Bot bot) {
      return playtest(level, {.bot = bot, .games = 100, .extra_moves = 0}).wins;
    };
    const std::uint64_t by_luck = wins(Bot::random);
    EXPECT_GT(wins(Bot::casual), by_luck) << file;
    EXPECT_GT(wins(Bot::greedy), by_luck) << file;
  }
}

}  // namespace
}  // namespace tercet::test
