#include <gmock/gmock.h>

#include "lab/bot_games.hpp"
#include "lab/support.hpp"
#include "model/random_play.hpp"
#include "rules/access.hpp"
#include "rules/engine_choice.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

constexpr int few_simulations = 12;

std::string choice(const Sketch& sketch, Bot bot, std::uint64_t seed) {
  const Move swap = *lab::choose_move(Game(level_of(sketch), 0), bot, seed, few_simulations);
  return to_text(Swap{std::min(swap.cell, swap.to), std::max(swap.cell, swap.to)});
}

TEST(Bots, PlayLegalSwapsOnAnyLevel) {
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    Game game(model::random_level(seed), seed);
    for (const Bot bot : all_bots) {
      const auto move = lab::choose_move(game, bot, seed, 6);
      ASSERT_EQ(move.has_value(), game.status() == Status::playing) << seed;
      if (!move) break;
      ASSERT_TRUE(game.play(*move).accepted()) << seed << ' ' << name(bot);
    }
  }
}

TEST(Bots, DoNotSeeTheComingRefills) {
  for (const Bot bot : all_bots) {
    int futures_that_differed = 0;
    Game game(with_moves(shipped_level("blockers.json"), 8), 1);
    for (std::uint64_t turn = 0; game.status() == Status::playing; ++turn) {
      Game other = game;
      other.reseed(1000 + turn);
      const auto move = lab::choose_move(game, bot, turn, few_simulations);
      EXPECT_EQ(lab::choose_move(other, bot, turn, few_simulations), move) << name(bot);
      game.play(*move);
      other.play(*move);
      futures_that_differed += game.hash() != other.hash();
    }
    EXPECT_GE(futures_that_differed, 6);
  }
}

TEST(Bots, DoNotReadASpawnersQueue) {
  const auto with_queue = [](const std::string& queue) {
    return small_level("'goals': {'red': 40}, 'spawners': [{'queue': '" + queue + "'}]");
  };
  const Level reds = with_queue("r r r r r r");
  const Level blues = with_queue("b g b g b g");
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    EXPECT_EQ(lab::choose_move(Game(reds, seed), Bot::expert, seed, 24),
              lab::choose_move(Game(blues, seed), Bot::expert, seed, 24));
}

// The board offers a run of red by c1-c2, and one of blue by c3-c4.
TEST(Bots, TakeTheSwapThatServesTheGoal) {
  struct Case {
    Sketch sketch;
    std::string_view best;
  };
  const std::vector<Case> cases{
      {{.grid = "rrg/xxr/xxb/bbg", .keys = "'goals': {'red': 9}"}, "c1-c2"},
      {{.grid = "rrg/xxr/xxb/bbg", .keys = "'goals': {'blue': 9}"}, "c3-c4"},
      {{.grid = "rrg/xxr/xxb/bbg", .jelly = "22./.../.../...", .keys = "'goals': {'jelly': 'all'}"},
       "c1-c2"},
      {{.grid = "rrg/xxr/xxb/bbg", .locks = "22./.../.../...", .keys = "'goals': {'lock': 'all'}"},
       "c1-c2"},
      {{.grid = "rrg/crate2 x r/xxb/bbg", .keys = "'goals': {'crate': 'all'}"}, "c1-c2"},
      // A crate is no goal here, but it is in the way of one.
      {{.grid = "rrg/crate2 x r/xxb/bbg",
        .jelly = ".../1../.../...",
        .keys = "'goals': {'jelly': 1}"},
       "c1-c2"},
      {{.grid = "rrg/xxr/acorn x b/bbg", .keys = "'goals': {'acorn': 1}"}, "c3-c4"},
      {{.grid = "r:1 r g/xxr/xxb/bbg", .keys = "'goals': {'blue': 9}"}, "c1-c2"},
      {{.grid = "r| r g/xxr/xxb/bbg", .keys = "'goals': {'line': 2}"}, "c1-c2"},
  };
  for (const Case& test : cases)
    for (std::uint64_t seed = 0; seed < 8; ++seed)
      EXPECT_EQ(choice(test.sketch, Bot::greedy, seed), test.best) << json_of(test.sketch);
}

TEST(Bots, TheCasualOneMostlyServesTheGoalButErrs) {
  int served = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    served += choice({.grid = "rrg/xxr/xxb/bbg", .keys = "'goals': {'red': 9}"}, Bot::casual,
                     seed) == "c1-c2";
  EXPECT_THAT(served, testing::AllOf(testing::Gt(110), testing::Lt(170)));
}

TEST(Bots, PlayAlikeOnBothProcessorPaths) {
  const Level level = with_moves(shipped_level("blockers.json"), 12);
  for (const Bot bot : all_bots) {
    const PlaytestOptions options{.bot = bot, .games = 6, .simulations = 6};
    EXPECT_EQ(playtest(engine::with_engine(level, {.bmi2 = false}), options),
              playtest(level, options));
  }
}

// WebAssembly has no boards of one word, and its playtests must equal the command's.
TEST(Bots, PlayAlikeOnASmallBoardInOneWordAndInTwo) {
  int small_levels = 0;
  for (std::uint64_t seed = 0; small_levels < 25; ++seed) {
    const Level level = with_moves(model::random_level(seed), 6);
    if (!engine::Access::tables(level).fits_one_word) continue;
    ++small_levels;
    const Level wider = engine::with_engine(level, {.min_words = 2});
    PlaytestOptions options{.games = 3, .simulations = 6};
    for (const Bot bot : all_bots) {
      options.bot = bot;
      EXPECT_EQ(playtest(wider, options), playtest(level, options)) << seed << ' ' << name(bot);
    }
    options.own_bot = OwnBot{.overlooks = 0.3};
    EXPECT_EQ(playtest(wider, options), playtest(level, options)) << seed;
  }
}

TEST(Bots, HaveNames) {
  for (const Bot bot : all_bots) EXPECT_EQ(*parse_bot(name(bot)), bot);
  EXPECT_EQ(*parse_bot("Greedy"), Bot::greedy);
  EXPECT_THAT(parse_bot("gredy").problems()[0].message, testing::HasSubstr("greedy"));
}

}  // namespace
}  // namespace tercet::test
