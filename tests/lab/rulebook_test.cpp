// Bots, playtests and tuning on levels with specials and moves of their own.
#include <gmock/gmock.h>

#include <algorithm>

#include "lab/bot_games.hpp"
#include "lab/support.hpp"
#include "lab/tally.hpp"
#include "model/random_play.hpp"
#include "rules/engine_choice.hpp"
#include "tercet/notation.hpp"
#include "tercet/tune.hpp"

namespace tercet::test {
namespace {

using testing::AnyOf;
using testing::Each;

// `keys` are JSON members, with ' for ".
Level extending(const std::string& rulebook, const std::string& keys) {
  std::string text = "{'extends': 'rulebooks/" + rulebook + ".json', " + keys + '}';
  std::ranges::replace(text, '\'', '"');
  const Result<Level> level = read_level(text, project_files("level.json"));
  if (!level) throw std::invalid_argument(level.problems()[0].message);
  return *level;
}

constexpr const char* open_board =
    "'grid': ['........', '........', '........', '........', '........', '........', '........', "
    "'........'], ";
constexpr const char* jelly_and_crates =
    "'grid': ['........', '........', '........', '........', '........', '........', "
    "'crate crate . . . . crate crate', 'crate2 crate2 crate . . crate crate2 crate2'], "
    "'jelly': ['........', '........', '........', '..1111..', '.111111.', '11111111', "
    "'11111111', '11111111'], 'goals': {'jelly': 'all'}, ";

// A special that clears its row, and one that clears the whole board together with it.
constexpr std::string_view sweepers =
    "'specials': {'broom': {'does': [{'blast': {'rows': 1}}]}, 'mop': {}}, "
    "'combinations': [{'of': ['broom', 'mop'], 'does': [{'blast': 'board'}]}], ";

// The greedy bot's, with several seeds. A swap has its upper or left cell first.
std::vector<std::string> choices(const Sketch& sketch) {
  const Level level = level_of(sketch);
  std::vector<std::string> moves;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Move move = *lab::choose_move(Game(level, 0), Bot::greedy, seed);
    if (move.kind == MoveKind::swap && move.to < move.cell) std::swap(move.cell, move.to);
    moves.push_back(to_text(move, level));
  }
  return moves;
}

PlaytestResult games_of(const Level& level, Bot bot, std::uint64_t games = 400) {
  return playtest(level, {.bot = bot,
                          .games = bot == Bot::expert ? games / 8 : games,
                          .extra_moves = 0,
                          .simulations = 36});
}

TEST(RulebookBots, RankByScoreOnBothWorkloads) {
  for (const char* file : {"powerups.json", "groups.json"}) {
    std::int64_t below = 0;
    for (const Bot bot : all_bots) {
      const std::int64_t median = *games_of(shipped_level(file), bot, 200).scores.percentile(0.5);
      EXPECT_GT(median, below + (below / 20)) << file << ", " << name(bot);
      below = median;
    }
  }
}

TEST(RulebookBots, RankWithIntervalsApartOnGoalLevels) {
  const std::vector<std::pair<std::string, std::string>> levels{
      {"powerups", std::string(jelly_and_crates) + "'colors': 5, 'moves': 14"},
      {"powerups",
       std::string(open_board) + "'colors': 5, 'moves': 14, 'goals': {'rocket': 5, 'tnt': 2}"},
      {"groups", std::string(jelly_and_crates) + "'colors': 4, 'moves': 14"},
      {"groups",
       std::string(open_board) + "'colors': 4, 'moves': 14, 'goals': {'rocket': 3, 'keg': 2}"},
      {"sweets", std::string(jelly_and_crates) + "'colors': 5, 'moves': 14"},
      {"sweets", std::string(open_board) + "'colors': 5, 'moves': 14, 'goals': {'ember': 3}"}};
  for (const auto& [rulebook, keys] : levels) {
    double below = -1;
    const Level level = extending(rulebook, keys);
    for (const Bot bot : {Bot::random, Bot::casual, Bot::greedy, Bot::expert}) {
      const Interval interval = games_of(level, bot).interval();
      EXPECT_GT(interval.low, below) << name(bot) << " with " << rulebook << " on " << keys;
      below = interval.high;
    }
    // These two are closer, so it takes more games to tell them apart.
    EXPECT_GT(games_of(level, Bot::skilled, 3000).interval().low,
              games_of(level, Bot::greedy, 3000).interval().high)
        << rulebook << " on " << keys;
  }
}

TEST(RulebookBots, PlayLegalMovesAndSeeNoFutureWhateverTheRulebook) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Game game(model::random_rulebook_level(seed), seed);
    for (const Bot bot : all_bots) {
      Game other = game;
      other.reseed(1000 + seed);
      const auto move = lab::choose_move(game, bot, seed, 6);
      ASSERT_EQ(move.has_value(), game.status() == Status::playing) << seed;
      ASSERT_EQ(lab::choose_move(other, bot, seed, 6), move) << seed << ' ' << name(bot);
      if (!move) break;
      ASSERT_TRUE(game.play(*move).accepted()) << seed << ' ' << name(bot);
    }
  }
}

TEST(RulebookBots, PlayAlikeOnBothProcessorPaths) {
  for (const char* file : {"powerups.json", "groups.json"}) {
    const Level level = with_moves(shipped_level(file), 12);
    for (const Bot bot : all_bots) {
      const PlaytestOptions options{.bot = bot, .games = 4, .simulations = 6};
      EXPECT_EQ(playtest(engine::with_engine(level, {.bmi2 = false}), options),
                playtest(level, options));
    }
  }
}

TEST(RulebookBots, TapSwapCombineOrHoldASpecial) {
  const std::string keys = std::string(sweepers) + "'goals': {'green': 9}";
  EXPECT_THAT(choices({.grid = "xxxxx/# # # # #/g # broom # g/# # x # #", .keys = keys}),
              Each("tap:c3"));
  EXPECT_THAT(choices({.grid = "g x x x g/x x broom x x/xxxxx", .keys = keys}), Each("c1-c2"));
  EXPECT_THAT(choices({.grid = "g x x x g/x x broom mop x/xxxxx/gxxxg", .keys = keys}),
              Each("c2-d2"));
  // Its row would be more gems than the match, but none that is wanted.
  EXPECT_THAT(choices({.grid = "x x broom x x/xxxxx/xxxxx/rrxrx/gxxxg", .keys = keys}),
              Each("c4-d4"));
}

// One swap makes a run of four across, and the other a run of four down.
TEST(RulebookBots, MakeTheSpecialThatCoversMostOrServesAGoal) {
  const auto choices_with = [](const std::string& across, const std::string& goal) {
    return choices(
        {.grid = "rrxrxx/xxrxxb/xxxxxb/xxxxbx/xxxxxb",
         .keys = "'specials': {'one': {'made_by': ['four_across'], " + across +
                 "}, 'other': {'made_by': ['four_down'], 'does': [{'blast': {'box': 3}}]}}"
                 ", 'goals': {" +
                 goal + '}'});
  };
  const std::string across = "c1-c2", down = "e4-f4";
  EXPECT_THAT(choices_with("'does': [{'blast': 'self'}]", "'green': 9"), Each(down));
  EXPECT_THAT(choices_with("'does': [{'blast': 'board'}]", "'green': 9"), Each(across));
  EXPECT_THAT(choices_with("'does': [{'fly': 2, 'does': [{'blast': {'box': 3}}]}]", "'green': 9"),
              Each(across));
  EXPECT_THAT(choices_with("'does': [{'place': 'other', 'in': 'board', 'pick': 3}]", "'green': 9"),
              Each(across));
  EXPECT_THAT(choices_with("'does': []", "'one': 2"), Each(across));
  EXPECT_THAT(choices_with("'family': 'tools'", "'tools': 2"), Each(across));
  EXPECT_THAT(choices_with("'does': [{'count': 'mail', 'by': 5}]", "'mail': 20"), Each(across));
}

TEST(RulebookBots, FireASpecialForItsCounter) {
  EXPECT_THAT(choices({.grid = "# bell # x/# # # x/rrxr",
                       .keys = "'specials': {'bell': {'does': [{'count': 'rings', 'by': 1000}]}}, "
                               "'goals': {'rings': 5000, 'red': 9}"}),
              Each("tap:b1"));
}

// Taking the blue pair drops three reds on three more. The green three would score more at once.
TEST(RulebookBots, JoinGroupsToMakeASpecial) {
  EXPECT_THAT(
      choices({.grid = "rxxxx/rrxxx/bbxxg/rrrxg/xxxxg",
               .keys = "'specials': {'big': {'made_by': [6], 'does': [{'blast': 'board'}]}}",
               .rules = "'play': 'groups'"}),
      Each(AnyOf("tap:a3", "tap:b3")));
}

TEST(RulebookBots, DoNotTapEveryPair) {
  const auto share_of_pairs = [](Bot bot) {
    const Level level = shipped_level("groups.json");
    int pairs = 0, moves = 0;
    for (std::uint64_t number = 0; number < 20; ++number) {
      const BotGame played = bot_game(level, {.bot = bot}, number);
      Game game(level, played.seed);
      for (const Move& move : played.moves) pairs += game.play(move).cleared == 2;
      moves += static_cast<int>(played.moves.size());
    }
    return 100 * pairs / moves;
  };
  EXPECT_GT(share_of_pairs(Bot::random), 20);
  EXPECT_LT(share_of_pairs(Bot::casual), 10);
  EXPECT_LT(share_of_pairs(Bot::greedy), 10);
}

TEST(RulebookBots, PlayAsBeforeWhenALevelGainsABooster) {
  // A board of up to 8x8 would change its width in words, and so the order of a bot's draws.
  const std::string grid = filled_grid(9, 9);
  const Level plain = level_of({.grid = grid, .keys = "'goals': {'red': 20}"});
  const Level boosted = level_of(
      {.grid = grid, .keys = "'goals': {'red': 20}, 'boosters': {'saw': [{'blast': 'board'}]}"});
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    EXPECT_EQ(lab::choose_move(Game(boosted, seed), Bot::casual, seed),
              lab::choose_move(Game(plain, seed), Bot::casual, seed));
}

TEST(RulebookPlaytest, CountsTapsAndCarriesThemInATally) {
  for (const char* file : {"powerups.json", "groups.json"}) {
    const Level level = shipped_level(file);
    const PlaytestOptions options{.bot = Bot::random, .games = 40, .threads = 2};
    std::uint64_t taps = 0;
    for (std::uint64_t number = 0; number < options.games; ++number) {
      const BotGame played = bot_game(level, options, number);
      Game game(level, played.seed);
      for (const Move& move : played.moves) {
        taps += game.legal_taps().size();
        game.play(move);
      }
    }
    const PlaytestResult result = playtest(level, options);
    EXPECT_GT(taps, 0);
    EXPECT_EQ(result.legal_taps, taps);
    EXPECT_EQ(*lab::read_tally(lab::write_tally(result), level), result);
  }
}

TEST(RulebookTuning, ScalesGoalsOnFamiliesAndCounters) {
  const Level level = extending(
      "groups", std::string(open_board) +
                    "'colors': 4, 'moves': 20, 'goals': {'rocket': 30, 'rings': 1500}, 'specials': "
                    "{'keg': {'made_by': [7], 'does': [{'count': 'rings', 'by': 100}]}}");
  const Result<Tuning> tuning = tune(level, {.tolerance = 0.06, .games = 500});
  ASSERT_TRUE(tuning);
  EXPECT_TRUE(tuning->reached) << tuning->note;
  EXPECT_LT(*tuning->level.design().goals[0].count, 30);
  EXPECT_LT(*tuning->level.design().goals[1].count, 1500);
  EXPECT_EQ(tuning->level.design().specials, level.design().specials);
}

}  // namespace
}  // namespace tercet::test
