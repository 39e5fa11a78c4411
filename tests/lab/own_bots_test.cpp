// Bot files, functions as bots, and hints.
#include <gmock/gmock.h>

#include <set>

#include "lab/habits.hpp"
#include "lab/support.hpp"
#include "model/random_play.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

// Of each width, and of each way that bots judge.
std::vector<Level> levels_of_every_kind() {
  std::vector<Level> levels;
  for (const char* file :
       {"showcase/fuses.json", "travel.json", "powerups.json", "groups.json", "manor.json"})
    levels.push_back(shipped_level(file));
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    levels.push_back(model::random_level(seed));
    levels.push_back(model::random_piece_level(seed));
  }
  return levels;
}

TEST(BotFiles, PlayExactlyAsTheBotsWhoseDefaultsTheyKeep) {
  const OwnBot casual = *read_bot(R"({"tercet_bot": 1})");
  const OwnBot greedy = *read_bot(R"({"tercet_bot": 1, "like": "greedy"})");
  for (const Level& level : levels_of_every_kind()) {
    for (const auto& [bot, own] :
         {std::pair(Bot::casual, casual), std::pair(Bot::greedy, greedy)}) {
      PlaytestOptions options{.bot = bot, .games = 3, .move_cap = 10, .extra_moves = 3};
      const PlaytestResult built_in = playtest(level, options);
      options.own_bot = own;
      options.bot = Bot::random;
      ASSERT_EQ(playtest(level, options), built_in) << name(bot) << '\n' << write_level(level);
    }
  }
}

TEST(BotFiles, PlayWorseForEachFlaw) {
  const Level level = with_moves(shipped_level("blockers.json"), 15);
  const auto rate = [&](const OwnBot& bot) {
    return playtest(level, {.games = 400, .extra_moves = 0, .own_bot = bot}).win_rate();
  };
  const double casual = rate({});
  EXPECT_GT(rate({.overlooks = 0.1}), casual + 0.1);
  EXPECT_LT(rate({.overlooks = 0.8}), casual - 0.1);
  EXPECT_LT(rate({.misjudges = 900}), casual - 0.1);
  EXPECT_LT(rate({.weights = {.goals = 0}}), casual - 0.1);
}

TEST(BotFiles, AreReadBackAndNameEachMistake) {
  const OwnBot bot{
      .name = "Hasty", .overlooks = 0.25, .misjudges = 7, .weights = {.holding = -2.5}};
  EXPECT_EQ(*read_bot(write_bot(bot)), bot);
  EXPECT_EQ(read_bot("{}", "file")->name, "file");
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {R"({"overlooks": 50})", "a rate from 0 to 1"},
           {R"({"misjudges": -1})", "from 0 to 10000"},
           {R"({"weights": {"goal": 1}})", "Did you mean \"goals\""},
           {R"({"weights": {"goals": 1e9}})", "from -100 to 100"},
           {R"({"like": "expert"})", "greedy"},
           {R"({"name": ""})", "1 to 100 bytes"},
           {R"({"tercet_bot": 2})", "Update Tercet"},
           {R"({"grid": ["..."]})", "This is a level, not a bot"}})
    EXPECT_THAT(read_bot(text).problems()[0].message, testing::HasSubstr(error)) << text;
}

TEST(FunctionBots, GetTheSameStatisticsOnAnyThreads) {
  const Level level = small_level("'moves': 6, 'goals': {'red': 9}");
  PlaytestOptions options{.games = 200,
                          .choose = [](const Game& game) { return game.legal_moves()[0]; }};
  const PlaytestResult result = playtest(level, options);
  std::uint64_t wins = 0;
  for (std::uint64_t number = 0; number < options.games; ++number) {
    Game game(level, bot_game(level, {.bot = Bot::random}, number).seed);
    while (game.status() == Status::playing) game.play(game.legal_moves()[0]);
    wins += game.status() == Status::won;
  }
  EXPECT_EQ(result.wins, wins);
  EXPECT_GT(result.near_misses, 0U);
  options.threads = 3;
  EXPECT_EQ(playtest(level, options), result);
}

TEST(FunctionBots, DoNotSeeTheComingRefills) {
  const Level level = small_level("'moves': 8");
  std::vector<std::uint64_t> foreseen;
  int seen_right = 0;
  const auto peek = [&](const Game& game) {
    seen_right += !foreseen.empty() && foreseen.back() == game.hash();
    Game copy = game;
    copy.play(game.legal_moves()[0]);
    foreseen.push_back(copy.hash());
    return game.legal_moves()[0];
  };
  playtest(level, {.games = 20, .choose = peek});
  EXPECT_EQ(foreseen.size(), 160U);
  EXPECT_LT(seen_right, 8);
}

TEST(FunctionBots, StopAtAMoveThatCannotBePlayed) {
  const Level level = small_level("'moves': 2");
  for (const auto& [move, refusal] :
       {std::pair(Move::tap({0, 0}), Refusal::cannot_tap),
        std::pair(Move::swap({{-5, 0}, {99, 0}}), Refusal::no_such_cell),
        std::pair(Move::shuffle(), Refusal::none)}) {
    int calls = 0;
    const auto choose = [&, bad = move](const Game& game) {
      return ++calls <= 5 ? game.legal_moves()[0] : bad;
    };
    const PlaytestResult result = playtest(level, {.first_game = 10, .choose = choose});
    EXPECT_EQ(result.games, 2U);
    EXPECT_EQ(result.refused, (RefusedMove{12, move, refusal}));
  }
}

TEST(Hints, RankEachLegalMoveOnceWithoutSeeingTheFuture) {
  for (const Level& level : levels_of_every_kind()) {
    Game game(level, 3);
    for (const Bot bot : all_bots) {
      const std::vector<Move> ranked = hint(game, {.bot = bot, .simulations = 6});
      std::multiset<std::string> listed;
      std::multiset<std::string> legal;
      for (const Move& move : ranked)
        listed.insert(to_text(move.kind == MoveKind::swap && move.to < move.cell
                                  ? Move::swap({move.to, move.cell})
                                  : move,
                              level));
      for (const Move& move : game.legal_moves()) legal.insert(to_text(move, level));
      ASSERT_EQ(listed, legal) << name(bot) << '\n' << write_level(level);
      Game other = game;
      other.reseed(99);
      ASSERT_EQ(hint(other, {.bot = bot, .simulations = 6}), ranked) << name(bot);
      if (!ranked.empty()) game.play(ranked[0]);
    }
  }
}

TEST(Hints, PutFirstWhatTheBotValues) {
  const Game game(level_of({.grid = "rrg/xxr/xxb/bbg", .keys = "'goals': {'blue': 9}"}), 0);
  const auto first = [&](const HintOptions& options) {
    return to_text(hint(game, options)[0], game.level());
  };
  for (const Bot bot : {Bot::casual, Bot::greedy, Bot::skilled, Bot::expert})
    EXPECT_EQ(first({.bot = bot}), "c3-c4") << name(bot);
  EXPECT_NE(first({.own_bot = OwnBot{.weights = {.goals = -1}}}), "c3-c4");
}

TEST(Hints, WinAsOftenAsTheirBot) {
  const Level level = with_moves(shipped_level("blockers.json"), 12);
  const auto hinted = [](const Game& game) { return hint(game, {.seed = game.hash()})[0]; };
  EXPECT_NEAR(playtest(level, {.games = 300, .extra_moves = 0, .choose = hinted}).win_rate(),
              playtest(level, {.bot = Bot::skilled, .games = 1000, .extra_moves = 0}).win_rate(),
              0.08);
}

TEST(Skilled, WinsAtLeast92PercentOfTheCampaign) {
  PlaytestResult all;
  for (const std::string& file : shipped_levels()) {
    if (!file.starts_with("campaign/")) continue;
    const PlaytestResult result =
        playtest(shipped_level(file),
                 {.bot = Bot::skilled, .games = 100, .seed = all.games, .extra_moves = 0});
    all.games += result.games;
    all.wins += result.wins;
  }
  EXPECT_GE(all.interval().low, 0.92);
}

}  // namespace
}  // namespace tercet::test
