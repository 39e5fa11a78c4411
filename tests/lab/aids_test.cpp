// Boosters, specials to start with, and a fixed deal.
#include <gmock/gmock.h>

#include "lab/aids.hpp"
#include "lab/support.hpp"
#include "lab/tally.hpp"
#include "model/random_play.hpp"
#include "tercet/notation.hpp"
#include "tercet/replay.hpp"

namespace tercet::test {
namespace {

std::string aided_game(const Sketch& sketch, const PlaytestOptions& options) {
  const Level level = level_of(sketch);
  std::string text;
  for (const Move& move : bot_game(level, options, 0).moves) text += to_text(move, level) + ' ';
  return text;
}

TEST(Aids, RaiseTheWinRateBesideThatOfThePlainGames) {
  const Level manor = shipped_level("manor.json");
  const PlaytestResult plain = playtest(manor, {.games = 150});
  EXPECT_FALSE(plain.unaided);
  for (PlaytestOptions options : {PlaytestOptions{.boosters = {{"hammer", 1}, {"Arrow", 2}}},
                                  PlaytestOptions{.start_with = {{"tnt", 4}, {"rocket", 2}}}}) {
    options.games = plain.games;
    const PlaytestResult aided = playtest(manor, options);
    EXPECT_EQ(aided.unaided, (PlaytestResult::Unaided{plain.wins, plain.near_misses}));
    EXPECT_GT(aided.win_rate(), plain.win_rate() + 0.1);
    EXPECT_LE(aided.boosters_spent, 3 * aided.games * !options.boosters.empty());
    EXPECT_EQ(*lab::read_tally(lab::write_tally(aided), manor), aided);
    options.threads = 3;
    EXPECT_EQ(playtest(manor, options), aided);
  }
}

TEST(Aids, GiveGamesThatReplayOnAnyLevel) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Level level = seed % 2 == 0 ? model::random_level(seed) : model::random_piece_level(seed);
    PlaytestOptions options{.bot = all_bots[seed % 4],
                            .games = 1,
                            .seed = seed,
                            .move_cap = 5,
                            .boosters = {{"hammer"}, {"switch"}, {"shuffle"}},
                            .start_with = {{"line"}, {"prism"}}};
    for (const rulebook::Booster& own : level.design().boosters)
      options.boosters.push_back({own.name});
    for (const rulebook::OwnSpecial& own : level.design().specials)
      options.start_with.push_back({own.name});
    const BotGame game = bot_game(level, options, 0);
    const Replay replay = record(level, game.seed, game.moves);
    ASSERT_EQ(replay.moves.size(), game.moves.size()) << seed;
    ASSERT_EQ(replay.result.status == Status::won, playtest(level, options).wins == 1) << seed;
  }
}

TEST(Boosters, AreKeptUntilTheyDecideTheGame) {
  const PlaytestOptions hammer{.boosters = {{"hammer", 2}}};
  // Only the hammer reaches the jelly, and it waits for the last move.
  EXPECT_THAT(aided_game({.grid = "rrg#x/xxr##/xxb##/bbg##",
                          .jelly = "...#1/...##/...##/...##",
                          .keys = "'moves': 2, 'goals': {'jelly': 'all'}"},
                         hammer),
              testing::MatchesRegex("c.-c. hammer:e1 "));
  EXPECT_EQ(aided_game({.grid = "rrg/xxr", .keys = "'moves': 1, 'goals': {'red': 3}"}, hammer),
            "c1-c2 ");
  EXPECT_THAT(aided_game({.grid = "r r g # b:1/x x r # #/x x b # #/b b g # #",
                          .keys = "'moves': 9, 'goals': {'red': 9}"},
                         hammer),
              testing::StartsWith("hammer:e1 "));
}

TEST(Boosters, CountAWinInTheTurnInHand) {
  const Level level = level_of({.grid = "rrg#x/xxr##",
                                .jelly = "...#1/...##",
                                .keys = "'moves': 1, 'goals': {'jelly': 'all'}"});
  EXPECT_THAT(playtest(level, {.games = 5, .boosters = {{"hammer"}}}).wins_by_move,
              testing::ElementsAre(0, 5));
}

TEST(Aids, ThatLevelsLackAreNamed) {
  const std::vector levels{shipped_level("manor.json"), shipped_level("classic.json")};
  const auto lacked =
      lab::lacked_aids(levels, {.boosters = {{"hammer"}, {"arrow"}}, .start_with = {{"bom"}}});
  ASSERT_EQ(lacked.size(), 2U);
  EXPECT_THAT(lacked[0].problem.message,
              testing::HasSubstr("Only 1 of 2 levels have the booster \"arrow\""));
  EXPECT_FALSE(lacked[0].by_all);
  EXPECT_THAT(lacked[1].problem.message, testing::HasSubstr("Did you mean \"bomb\""));
  EXPECT_TRUE(lacked[1].by_all);
}

TEST(Deal, FixesTheSeedAndVariesThePlayer) {
  const Level level = small_level("'moves': 6, 'goals': {'red': 12}");
  const PlaytestOptions options{.games = 300, .deal = 7};
  EXPECT_EQ(bot_game(level, options, 0).seed, 7U);
  EXPECT_EQ(bot_game(level, options, 9).seed, 7U);
  EXPECT_NE(bot_game(level, options, 0).moves, bot_game(level, options, 9).moves);
  std::uint64_t wins = 0;
  for (std::uint64_t game = 0; game < options.games; ++game)
    wins += record(level, 7, bot_game(level, options, game).moves).result.status == Status::won;
  EXPECT_EQ(playtest(level, options).wins, wins);
}

}  // namespace
}  // namespace tercet::test
