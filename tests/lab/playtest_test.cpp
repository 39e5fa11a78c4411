#include <gtest/gtest.h>

#include "lab/support.hpp"
#include "lab/tally.hpp"

namespace tercet::test {
namespace {

Level middling_level() { return small_level("'moves': 8, 'goals': {'red': 20, 'blue': 10}"); }

TEST(Playtest, IsTheSameOnAnyNumberOfThreads) {
  for (const Bot bot : all_bots) {
    PlaytestOptions options{.bot = bot, .games = bot == Bot::expert ? 9U : 333U, .simulations = 6};
    const PlaytestResult alone = playtest(middling_level(), options);
    EXPECT_EQ(alone.games, options.games);
    for (const int threads : {2, 7}) {
      options.threads = threads;
      EXPECT_EQ(playtest(middling_level(), options), alone) << name(bot);
    }
  }
}

TEST(Playtest, SplitsAndAddsUpExactly) {
  const Level level = with_moves(shipped_level("blockers.json"), 16);
  PlaytestResult sum = playtest(level, {.games = 63, .seed = 5, .first_game = 37});
  sum += playtest(level, {.games = 37, .seed = 5});
  EXPECT_EQ(sum, playtest(level, {.games = 100, .seed = 5}));
  EXPECT_NE(sum, playtest(level, {.games = 100, .seed = 6}));
}

TEST(Playtest, OneRunGivesTheWinRateOfEveryLimit) {
  for (const Bot bot : all_bots) {
    const PlaytestOptions options{
        .bot = bot, .games = bot == Bot::expert ? 12U : 150U, .simulations = 6};
    const PlaytestResult result = playtest(middling_level(), options);
    const std::vector<double> rates = result.win_rate_by_moves();
    ASSERT_EQ(rates.size(), 19U);
    for (const int moves : {3, 8, 9, 18})
      EXPECT_EQ(rates[moves], playtest(with_moves(middling_level(), moves), options).win_rate());
    EXPECT_EQ(result.wins + result.near_misses,
              playtest(with_moves(middling_level(), 13), options).wins);
  }
}

TEST(Playtest, CountsWhatReplayingItsGamesShows) {
  const Level level = with_moves(shipped_level("blockers.json"), 16);
  const PlaytestOptions options{.games = 40, .seed = 3};
  PlaytestResult expected{.goals = std::vector<PlaytestResult::GoalResult>(2),
                          .cells = std::vector<PlaytestResult::CellResult>(81)};
  for (std::uint64_t number = 0; number < options.games; ++number) {
    const BotGame record = bot_game(level, options, number);
    Game game(level, record.seed);
    for (const Move& move : record.moves) {
      expected.legal_swaps += game.legal_swaps().size();
      const Turn turn = game.play(move);
      ASSERT_TRUE(turn.accepted());
      expected.cleared += turn.cleared;
      expected.steps += turn.steps;
    }
    expected.moves_played += record.moves.size();
    expected.scores.add(game.score());
    const bool won = game.status() == Status::won;
    auto& first = won ? expected.first_win : expected.first_loss;
    first = first.value_or(number);
    expected.wins += won;
    if (won) continue;
    for (std::size_t goal = 0; goal < 2; ++goal) {
      expected.goals[goal].failed += game.goals()[goal] > 0;
      expected.goals[goal].missing += game.goals()[goal];
    }
    for (const Cell cell : level.design().cells()) {
      auto& left = expected.cells[level.design().index(cell)];
      left.jelly += game.jelly(cell) > 0;
      left.blocker += game.locks(cell) > 0 || game.piece(cell).blocker == blockers::crate;
    }
  }

  const PlaytestResult result = playtest(level, options);
  ASSERT_TRUE(expected.first_win && expected.first_loss);
  const auto counts = [](const PlaytestResult& of) {
    return std::tie(of.wins, of.moves_played, of.legal_swaps, of.cleared, of.steps, of.first_win,
                    of.first_loss, of.goals, of.cells, of.scores);
  };
  EXPECT_EQ(counts(result), counts(expected));
}

TEST(Playtest, TellsEndingsApart) {
  const PlaytestResult endless = playtest(small_level("'name': 'x'"), {.games = 5, .move_cap = 7});
  EXPECT_EQ(endless.unfinished, 5U);
  EXPECT_EQ(endless.moves_played, 35U);
  EXPECT_EQ(playtest(level_of({.grid = "rgb"}), {.games = 5}).stuck, 5U);
  EXPECT_EQ(playtest(level_of({.grid = "r r g r b:1"}), {.games = 5}).lost_to_fuse, 5U);
  const Level cramped = level_of({.grid = filled_grid(4, 4),
                                  .keys = "'moves': 40",
                                  .rules = "'refill': true, 'no_moves': 'shuffle'"});
  const PlaytestResult shuffled = playtest(cramped, {.games = 5});
  EXPECT_EQ(shuffled.shuffled_games, 5U);
  EXPECT_GT(shuffled.shuffles, 5U);
}

TEST(Playtest, PlaysUntilTheIntervalIsNarrowEnough) {
  PlaytestOptions options{.games = 1'000'000, .precision = 0.04};
  const PlaytestResult result = playtest(middling_level(), options);
  EXPECT_LE(result.interval().high - result.interval().low, 0.08);
  EXPECT_GT(result.interval().high - result.interval().low, 0.07);
  options.threads = 3;
  EXPECT_EQ(playtest(middling_level(), options), result);
  options.games = 150;
  EXPECT_EQ(playtest(middling_level(), options).games, 150U);
}

TEST(Playtest, AStoppedRunHoldsItsFirstGames) {
  const PlaytestResult stopped =
      playtest(middling_level(), {.games = ~std::uint64_t{0},
                                  .threads = 2,
                                  .progress = [](std::uint64_t games) { return games < 100; }});
  EXPECT_GE(stopped.games, 100U);
  EXPECT_EQ(stopped, playtest(middling_level(), {.games = stopped.games}));
}

TEST(Playtest, PlaysTheMostGamesThatCanBeAskedForUntilItIsStopped) {
  const auto goes_on = [](std::uint64_t games) { return games < 10; };
  EXPECT_GE(playtest(middling_level(), {.games = ~std::uint64_t{0}, .progress = goes_on}).games,
            10U);
}

// Each of these would take hours if only whole games, or whole moves, could be stopped.
TEST(Playtest, StopsInTheMiddleOfAGameAndOfAMove) {
  const Level endless = small_level("'name': 'Endless'");
  for (const int threads : {1, 2}) {
    int calls = 0;
    const PlaytestResult stopped =
        playtest(endless, {.bot = Bot::expert,
                           .threads = threads,
                           .move_cap = max_moves,
                           .simulations = 100'000,
                           .progress = [&](std::uint64_t /*games*/) { return ++calls < 3; }});
    EXPECT_EQ(calls, 3);
    EXPECT_EQ(stopped, playtest(endless, {.games = 0, .move_cap = max_moves}));
  }
}

TEST(Playtest, AStopInAGamesExtraMovesDropsTheWholeGame) {
  const Level level = small_level("'moves': 3, 'goals': {'score': 1000000000000}");
  PlaytestOptions options{.bot = Bot::random, .games = 50, .threads = 2, .extra_moves = 10'000};
  PlaytestOptions watched = options;
  watched.progress = [](std::uint64_t games) { return games < 3; };
  const PlaytestResult stopped = playtest(level, watched);
  EXPECT_GE(stopped.games, 3U);
  options.games = stopped.games;
  EXPECT_EQ(stopped, playtest(level, options));
}

TEST(Statistics, WilsonsInterval) {
  const auto interval = [](std::uint64_t wins, std::uint64_t games) {
    return PlaytestResult{.games = games, .wins = wins}.interval();
  };
  EXPECT_NEAR(interval(50, 100).low, 0.40383, 1e-5);
  EXPECT_NEAR(interval(50, 100).high, 0.59617, 1e-5);
  EXPECT_EQ(interval(0, 10).low, 0);
  EXPECT_NEAR(interval(0, 10).high, 0.27753, 1e-5);
  EXPECT_EQ(interval(10, 10).high, 1);
}

TEST(Statistics, MovesNeededAndAttempts) {
  const PlaytestResult result{
      .games = 100, .wins = 8, .horizon = 5, .wins_by_move = {0, 0, 4, 1, 3}};
  EXPECT_EQ(result.moves_needed(0.04), 2);
  EXPECT_EQ(result.moves_needed(0.05), 3);
  EXPECT_EQ(result.moves_needed(0.09), std::nullopt);
  EXPECT_EQ(result.attempts_per_win(), 12.5);
  EXPECT_EQ(result.win_rate_by_moves(), (std::vector{0.0, 0.0, 0.04, 0.05, 0.08, 0.08}));
  EXPECT_EQ(PlaytestResult{.games = 3}.attempts_per_win(), std::nullopt);
}

TEST(Statistics, PercentilesKeepThreeDigits) {
  Scores scores;
  EXPECT_EQ(scores.percentile(0.5), std::nullopt);
  for (const std::int64_t score : {0LL, 999LL, 1009LL, 123'456LL, 9'876'543'210'987LL})
    scores.add(score);
  EXPECT_EQ(scores.percentile(0), 0);
  EXPECT_EQ(scores.percentile(0.4), 999);
  EXPECT_EQ(scores.percentile(0.5), 1000);
  EXPECT_EQ(scores.percentile(0.8), 123'000);
  EXPECT_EQ(scores.percentile(1), 9'870'000'000'000);
}

TEST(Tally, CarriesAResultExactlyAndRefusesOtherText) {
  const Level level = shipped_level("blockers.json");
  const PlaytestResult result = playtest(level, {.games = 60, .first_game = 9});
  const std::string text = lab::write_tally(result);
  EXPECT_EQ(*lab::read_tally(text, level), result);
  EXPECT_FALSE(lab::read_tally(text, shipped_level("classic.json")));
  EXPECT_FALSE(lab::read_tally(text + "1 ", level));
  EXPECT_FALSE(lab::read_tally(text.substr(0, text.size() - 1), level));
}

}  // namespace
}  // namespace tercet::test
