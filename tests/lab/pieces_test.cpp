// Bots, playtests and tuning on levels with covers, floors and elaborate pieces.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "lab/bot_games.hpp"
#include "lab/goal_variants.hpp"
#include "lab/support.hpp"
#include "model/random_play.hpp"
#include "tercet/notation.hpp"
#include "tercet/tune.hpp"

namespace tercet::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;

Level gallery_level(const std::string& name) {
  const std::string path = "rulebooks/elements/levels/" + name + ".json";
  return *read_level(read_project_file(path), project_files(path));
}

std::vector<std::string> gallery() {
  std::vector<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/rulebooks/elements/levels"))
    names.push_back(file.path().stem().string());
  std::ranges::sort(names);
  return names;
}

// The moves that a win takes on average. A game that is not won counts as the whole limit.
double mean_moves(const Level& level, Bot bot, std::uint64_t games) {
  constexpr int limit = 200;
  const PlaytestResult result = playtest(
      with_moves(level, limit), {.bot = bot, .games = games, .extra_moves = 0, .simulations = 24});
  std::uint64_t moves = limit * (result.games - result.wins);
  for (std::size_t move = 0; move < result.wins_by_move.size(); ++move)
    moves += move * result.wins_by_move[move];
  return static_cast<double>(moves) / static_cast<double>(result.games);
}

TEST(PieceBots, RankOnEveryGalleryLevel) {
  const std::vector<std::string> names = gallery();
  ASSERT_GE(names.size(), 50U);
  for (const std::string& name : names) {
    const Level level = gallery_level(name);
    const double random = mean_moves(level, Bot::random, 200);
    const double casual = mean_moves(level, Bot::casual, 200);
    const double greedy = mean_moves(level, Bot::greedy, 200);
    EXPECT_LT(casual, random) << name;
    EXPECT_LT(greedy, casual) << name;
    EXPECT_LT(mean_moves(level, Bot::expert, 20), greedy) << name;
    // Near the bound it takes more games to tell.
    if (greedy < 0.6 * random) continue;
    EXPECT_LE(mean_moves(level, Bot::greedy, 3000), mean_moves(level, Bot::random, 3000) * 2 / 3)
        << name;
  }
}

TEST(PieceBots, LetWhatSuppliesAGoalGrow) {
  for (const std::string pieces :
       {"'weed': {'spreads': true, 'on': {'hit': [{'count': 'crop'}]}}",
        "'weed': {'spreads': true, 'on': {'destroyed': [{'become': 'crop'}]}}, "
        "'crop': {'loose': true}"}) {
    const std::string grid = filled_grid(8, 7) + "/weed weed . . . . weed weed";
    const std::string keys = "'colors': 5, 'goals': {'crop': 12}, 'pieces': {" + pieces + "}";
    const Level level =
        level_of({.grid = grid, .keys = keys, .rules = "'refill': true, 'no_moves': 'shuffle'"});
    const double casual = mean_moves(level, Bot::casual, 200);
    EXPECT_LT(casual, mean_moves(level, Bot::random, 200)) << pieces;
    EXPECT_LT(mean_moves(level, Bot::greedy, 200), casual) << pieces;
  }
}

// The board has two moves: red gems in a1 to c1, and blue ones in e1 to g1. `left` and `right` lie
// beside those. Expects the greedy bot to choose the red ones.
void expect_red(const std::string& left, const std::string& right, const std::string& keys,
                std::string_view jelly = {}) {
  const std::string grid = "r r x # x b b/" + left + " # r # b # " + right;
  const Level level = level_of({.grid = grid, .jelly = jelly, .keys = keys});
  for (std::uint64_t seed = 0; seed < 8; ++seed)
    EXPECT_EQ(lab::choose_move(Game(level, 0), Bot::greedy, seed)->cell.column, 2) << keys;
}

TEST(PieceBots, HitWhatCountsPlacesOrBecomesSomethingWanted) {
  expect_red("hive", "crate",
             "'pieces': {'hive': {'layers': 3, 'on': {'destroyed': [{'count': 'honey'}]}}}, "
             "'goals': {'honey': 1}");
  expect_red("hen", "crate",
             "'pieces': {'egg': {'loose': true}, 'hen': {'layers': 'endless', "
             "'on': {'hit': [{'place': 'egg', 'in': 'board', 'pick': 1}]}}}, 'goals': {'egg': 3}");
  expect_red("box", "crate",
             "'pieces': {'box': {'layers': 2, 'on': {'destroyed': [{'become': 'tin'}]}}, "
             "'tin': {'on': {'destroyed': [{'become': 'toy'}]}}, 'toy': {}}, 'goals': {'toy': 1}");
}

TEST(PieceBots, MatchTheColorThatAPieceNeeds) {
  expect_red("rack", "rack",
             "'pieces': {'rack': {'needs': ['green', 'red']}}, 'goals': {'rack': 'all'}");
}

TEST(PieceBots, DigUpABuriedFloor) {
  const std::string keys =
      "'pieces': {'bone': {'kind': 'floor', 'buried': true}}, 'goals': {'bone': 'all'}, ";
  expect_red("crate2", "crate2", keys + "'floors': ['.......', 'bone . . . . . .']");
  expect_red("#", "#", keys + "'floors': ['bone . . . . . .', '.......']", "2...222/.......");
}

TEST(PieceBots, CarryAFloorAlong) {
  expect_red("x", "x",
             "'pieces': {'jam': {'kind': 'floor', 'carried': true}}, 'goals': {'jam': 'fill'}, "
             "'floors': ['jam . . . . . .', '.......']");
}

TEST(PieceBots, StopWhatGrows) {
  expect_red("imp", "crate",
             "'pieces': {'imp': {'layers': 3, 'on': {'turn': [{'place': 'rock', 'in': 'board', "
             "'pick': 1, 'unless': 'imp'}]}}}, 'goals': {'green': 9}");
}

TEST(PieceBots, DoNotTakeAStageForTheEnd) {
  expect_red("bloom", "bud",
             "'pieces': {'bud': {'family': 'tulip', 'on': {'destroyed': [{'become': 'bloom'}]}}, "
             "'bloom': {'family': 'tulip'}}, 'goals': {'tulip': {'pieces': 1}}");
}

TEST(PieceBots, CannotSeeTheColorsOfHiddenGems) {
  const auto level_with = [](const std::string& hidden, const char* rules) {
    const std::string grid = "rgbrgb/gbrrbr/rrgbgg/bggrbb/" + hidden;
    return level_of({.grid = grid,
                     .keys = "'pieces': {'fog': {'kind': 'cover', 'hides': true}}, 'colors': 5, "
                             "'goals': {'red': 30}, 'covers': ['......', '......', '......', "
                             "'......', 'fog fog fog fog fog fog', 'fog fog fog fog fog fog']",
                     .rules = rules});
  };
  for (const char* rules : {"'refill': true", "'refill': true, 'play': 'groups'"}) {
    const Game one(level_with("rrrggg/rrrggg", rules), 0);
    const Game other(level_with("gbgrrr/bgbrrr", rules), 0);
    for (const Bot bot : all_bots)
      for (std::uint64_t seed = 0; seed < 30; ++seed)
        ASSERT_EQ(lab::choose_move(one, bot, seed, 24), lab::choose_move(other, bot, seed, 24))
            << name(bot) << " with " << rules;
  }
}

TEST(PieceBots, PlayLegalMovesAndSeeNoFutureWhateverThePieces) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Game game(model::random_piece_level(seed), seed);
    for (int turn = 0; turn < 8 && game.status() == Status::playing; ++turn) {
      const Bot bot = all_bots[turn % all_bots.size()];
      Game other = game;
      other.reseed(1000 + seed);
      const auto move = lab::choose_move(game, bot, seed, 6);
      ASSERT_EQ(lab::choose_move(other, bot, seed, 6), move) << seed << ' ' << name(bot);
      ASSERT_TRUE(game.play(*move).accepted()) << seed << ' ' << name(bot);
    }
  }
}

// Of a game in which the only move clears a1 to c1.
std::vector<std::uint64_t> left_in_last_row(const std::string& keys,
                                            std::uint64_t PlaytestResult::CellResult::* count) {
  const std::string all_keys =
      "'pieces': {'log': {'size': [2, 1], 'layers': 5}, 'web': {'kind': 'cover', 'layers': 5}, "
      "'rug': {'kind': 'floor'}, 'jam': {'kind': 'floor', 'carried': true}}, 'moves': 1, " +
      keys;
  const Level level = level_of({.grid = "r r x #/# # r #/log + g wall", .keys = all_keys});
  const PlaytestResult result = playtest(level, {.games = 5, .extra_moves = 0});
  std::vector<std::uint64_t> counts(4);
  for (int column = 0; column < 4; ++column)
    counts[column] = result.cells[level.design().index({column, 2})].*count;
  return counts;
}

TEST(PiecePlaytest, MapsLargePiecesCoversFloorsAndUnfilledCells) {
  using Left = PlaytestResult::CellResult;
  EXPECT_THAT(left_in_last_row("'goals': {'log': 'all'}, 'covers': ['....', '....', '. . web .']",
                               &Left::blocker),
              ElementsAre(5, 5, 5, 0));
  EXPECT_THAT(left_in_last_row("'goals': {'rug': 'all'}, 'floors': ['....', '....', '. rug jam .']",
                               &Left::jelly),
              ElementsAre(0, 5, 0, 0));
  EXPECT_THAT(left_in_last_row("'goals': {'jam': 'fill'}, 'floors': ['....', '....', '. jam . .']",
                               &Left::jelly),
              ElementsAre(5, 0, 5, 0));
}

TEST(PieceTuning, ScalesWholePiecesAndCounters) {
  for (const char* name : {"cauldron", "beehive"}) {
    LevelDesign design = gallery_level(name).design();
    const auto counted =
        std::ranges::find_if(design.goals, [](const Goal& goal) { return goal.count.has_value(); });
    const std::int64_t too_many = *counted->count * 10;
    design.goals = {{counted->subject, too_many, counted->measure}};
    const Result<Tuning> tuning =
        tune(*Level::create(design), {.win_rate = 0.5, .tolerance = 0.08, .games = 300});
    ASSERT_TRUE(tuning && tuning->reached) << name;
    EXPECT_LT(*tuning->level.design().goals[0].count, too_many) << name;
    EXPECT_EQ(tuning->level.design().goals[0].measure, design.goals[0].measure) << name;
  }
}

TEST(PieceTuning, AsksForNoMorePiecesThanThereAre) {
  const Level level = gallery_level("fossil");
  const lab::GoalVariants variants(level, 0.25);
  EXPECT_THAT(variants.scaled(level.design().goals, 4), Each(Field(&Goal::count, 2)));
  EXPECT_THAT(variants.nearby(level.design().goals), Each(Each(Field(&Goal::count, 1))));
}

TEST(PieceTuning, MakesNoCountOfFillOrOfAllStages) {
  for (const Level& level : {gallery_level("paint"), gallery_level("chameleon")})
    EXPECT_TRUE(lab::GoalVariants(level, 0.25).short_of_all(level.design().goals).empty());
}

}  // namespace
}  // namespace tercet::test
