// Boosters by pointer and by keys, and their stock.
#include "player.hpp"

namespace tercet::play {
namespace {

std::uint64_t hash_after(const Move& move) {
  Game game(shipped("welcome"), 0);
  EXPECT_TRUE(game.play(move).accepted());
  return game.hash();
}

TEST(Boosters, TheHammerStrikesOnceAndUndoReturnsIt) {
  Player pointing(shipped("welcome")), typing(shipped("welcome"));
  pointing.click("Hammer");
  EXPECT_THAT(pointing.texts(), Contains("Pick a cell to smash"));
  pointing.click(pointing.at({4, 3}));
  typing.type({Key::hammer, Key::right, Key::right, Key::confirm});
  for (Player* player : {&pointing, &typing}) {
    EXPECT_EQ(player->game().hash(), hash_after(Move::hammer({4, 3})));
    EXPECT_EQ(player->app.input().tool(), MoveKind::swap);
    EXPECT_EQ(player->live().stock(MoveKind::hammer), 2);
    EXPECT_EQ(player->live().moves_made(), 0);
    player->app.press(Key::undo);
    EXPECT_EQ(player->live().stock(MoveKind::hammer), 3);
  }
}

TEST(Boosters, TheSwitchNeedsNoMatch) {
  const Swap swap{{3, 3}, {4, 3}};
  Player pointing(shipped("welcome")), typing(shipped("welcome"));
  pointing.click("Switch");
  pointing.drag(swap);
  typing.type({Key::free_swap, Key::confirm, Key::right});
  for (const Player* player : {&pointing, &typing}) {
    EXPECT_EQ(player->game().hash(), hash_after(Move::free_swap(swap)));
    EXPECT_EQ(player->live().stock(MoveKind::free_swap), 1);
  }
}

TEST(Boosters, RunOutEvenIfAskedForDuringAnAnimation) {
  Player player(shipped("welcome"));
  player.click("Shuffle");
  player.app.press(Key::shuffle);
  player.settle();
  EXPECT_EQ(player.game().hash(), hash_after(Move::shuffle()));
  EXPECT_THAT(player.app.buttons(), Not(Contains(testing::Field(&Button::label, "Shuffle"))));
  for (const char* label : {"Restart", "Restart"}) player.click(label);
  EXPECT_EQ(player.live().stock(MoveKind::shuffle), 1);
}

TEST(Boosters, AreKeptIfPutAwayOrUseless) {
  Player player(level_of(R"({"grid": ["wall . . .", "....", "....", "...."]})"));
  player.type({Key::hammer, Key::cancel});
  EXPECT_EQ(player.app.input().tool(), MoveKind::swap);
  player.click("Hammer");
  player.click(player.at({0, 0}));
  EXPECT_EQ(player.live().stock(MoveKind::hammer), 3);
  EXPECT_FALSE(player.live().can_undo());
}

TEST(Boosters, MoreMovesAreOfferedOnceWhenALevelIsLostForLackOfThem) {
  Player player(level_of(
      R"({"moves": 1, "goals": {"red": 999}, "grid": [".....", ".....", ".....", "....."]})"));
  player.drag(player.first_swap());
  player.settle();
  player.click("+5 moves");
  EXPECT_EQ(player.live().scene().position.moves_left, 5);
  for (int move = 0; move < 5; ++move) {
    player.drag(player.first_swap());
    player.settle();
  }
  EXPECT_THAT(player.texts(), testing::AllOf(Contains("You lost"), Not(Contains("+5 moves"))));
}

}  // namespace
}  // namespace tercet::play
