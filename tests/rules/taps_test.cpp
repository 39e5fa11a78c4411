// Taps are in the one list of moves, and so reach everything that reads it.
#include <gmock/gmock.h>

#include "lab/bot_games.hpp"
#include "rules/observation.hpp"
#include "support/levels.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

using testing::ElementsAre;

// On every build of the engine, which must agree.
std::string board_after(const Level& level, std::string_view moves) {
  Game tracked(level, 0);
  Tracker tracker(tracked);
  for (const Move& move : moves_of(moves, level))
    EXPECT_TRUE(tracked.play(move, tracker).accepted());
  for (const int words : {1, 2, 4}) {
    Game silent(engine::with_engine(level, {.min_words = words}), 0);
    for (const Move& move : moves_of(moves, level)) silent.play(move);
    EXPECT_EQ(silent.hash(), tracked.hash());
  }
  return board_of(tracked);
}

Level level_with_mines(Sketch sketch, std::string keys) {
  keys +=
      ", 'specials': {'mine': {'colored': true, 'fired_by': ['tap'], 'does': [{'blast': {'box': "
      "3}}]}}";
  sketch.keys = keys;
  return level_of(sketch);
}

Level tapped_level() {
  return level_with_mines({.grid = "g b+mine g/x x x/x x r+mine", .locks = ".../.../..1"},
                          "'moves': 4, 'goals': {'green': 2, 'mine': 1}");
}

TEST(Taps, AreInTheListOfMovesAndKeepABoardAlive) {
  Game game(tapped_level(), 0);
  EXPECT_EQ(game.status(), Status::playing);
  EXPECT_THAT(game.legal_moves(), ElementsAre(Move::tap({1, 0})));
  EXPECT_THAT(game.legal_swaps(), ElementsAre());
  EXPECT_EQ(game.play(Move::tap({0, 0})).refusal, Refusal::cannot_tap);
  EXPECT_EQ(game.play(Move::tap({2, 2})).refusal, Refusal::cannot_tap);
  EXPECT_EQ(game.play(Move::tap({3, 0})).refusal, Refusal::no_such_cell);
  EXPECT_EQ(game.play(Move::tap({1, 0})).cleared, 6);
  EXPECT_EQ(game.moves_left(), 3);
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(board_after(tapped_level(), "tap:b1"), "_ _ _/_ _ _/x x r+mine=1");
}

TEST(Taps, AreRefusedWithThePredefinedSpecials) {
  Game game(level_of({.grid = "r* g* b"}), 0);
  EXPECT_THAT(game.legal_moves(), ElementsAre(Move::swap({{0, 0}, {1, 0}})));
  EXPECT_EQ(game.play(*parse_move("TAP:a1", {})).refusal, Refusal::cannot_tap);
  EXPECT_EQ(to_text(Move::tap({2, 3}), {}), "tap:c4");
  EXPECT_EQ(engine::move_plane_count(game.level()), 2);
}

TEST(Taps, ArePlayedByEveryBot) {
  for (const Bot bot : {Bot::random, Bot::casual, Bot::greedy, Bot::expert})
    EXPECT_EQ(playtest(tapped_level(), {.bot = bot, .games = 3}).wins, 3U) << name(bot);
  // The tap wins, and the one swap does not.
  const Level level =
      level_with_mines({.grid = "g b+mine g x/x x x r/x r r x"}, "'goals': {'green': 2}");
  EXPECT_EQ(lab::choose_move(Game(level, 0), Bot::greedy, 0), Move::tap({1, 0}));
}

TEST(Taps, FollowTheSwapsInTheActionMask) {
  const Game game(tapped_level(), 0);
  ASSERT_EQ(engine::move_plane_count(game.level()), 3);
  std::vector<std::int8_t> mask(27, 9), expected(27, 0);
  engine::write_legal_moves(game, mask.data());
  expected[18 + 1] = 1;
  EXPECT_EQ(mask, expected);
}

}  // namespace
}  // namespace tercet::test
