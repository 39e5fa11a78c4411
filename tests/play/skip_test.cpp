// Skipping the rest of a long turn.
#include "play/board_view.hpp"
#include "play/motion/pacing.hpp"
#include "player.hpp"

namespace tercet::play {
namespace {

constexpr Swap two_prisms{{0, 0}, {1, 0}};
constexpr const char* skip_prompt = "Tap the board to skip";

Level longest_cascade(const std::string& keys = "") {
  std::string rows = R"("@ @ . . . . . . . . . . . . . .")";
  for (int row = 1; row < max_side; ++row) rows += R"(, "................")";
  return level_of("{" + keys + R"("colors": 3, "grid": [)" + rows + "]}");
}

Player in_long_turn(const std::string& keys = "") {
  Player player(longest_cascade(keys));
  player.drag(two_prisms);
  player.app.advance(pacing::patience + frame);
  player.app.take_sounds();
  return player;
}

TEST(Skipping, ATapOrAKeyEndsALongTurnQuietlyAndSelectsNothing) {
  Player tapping = in_long_turn();
  ASSERT_LT(tapping.live().time_at_rest(), -30);
  EXPECT_THAT(tapping.texts(), Contains(skip_prompt));
  Player typing = tapping;
  tapping.click(tapping.at({5, 5}));
  typing.type({Key::confirm});
  for (Player* player : {&tapping, &typing}) {
    EXPECT_TRUE(player->live().at_rest());
    EXPECT_EQ(player->live().scene().position.score, player->game().score());
    EXPECT_EQ(player->app.input().selection(), std::nullopt);
    EXPECT_THAT(player->app.take_sounds(), testing::IsEmpty());
    EXPECT_THAT(player->texts(), Not(Contains(skip_prompt)));
  }
}

TEST(Skipping, LosesNeitherAQueuedSwapNorTheDragThatSkips) {
  Player player(longest_cascade());
  player.drag(two_prisms);
  const Swap queued = player.first_swap();
  const Swap dragged = after(player.game(), {queued}).legal_swaps().front();
  const Game expected = after(player.game(), {queued, dragged});
  player.drag(queued);
  EXPECT_EQ(player.live().moves_made(), 1);
  player.app.advance(pacing::patience + frame);
  player.drag(dragged);
  EXPECT_GE(player.live().moves_made(), 2);
  player.settle();
  EXPECT_EQ(player.game().hash(), expected.hash());
}

TEST(Skipping, CostsNoTimeOnTheClock) {
  Player player = in_long_turn(R"("seconds": 20,)");
  const std::optional<Seconds> left = player.live().seconds_left();
  player.type({Key::confirm});
  EXPECT_TRUE(player.live().at_rest());
  EXPECT_EQ(player.live().seconds_left(), left);
}

TEST(Skipping, OpensTheResultWithItsFanfareAndDoesNotDismissIt) {
  Player player = in_long_turn(R"("goals": {"red": 1},)");
  player.type({Key::confirm, Key::confirm});
  EXPECT_TRUE(player.live().finished());
  EXPECT_THAT(player.app.take_sounds(),
              testing::ElementsAre(Sound{SoundKind::finale}, Sound{SoundKind::won}));
}

TEST(Skipping, WorksOnABoardAloneUnlessItIsViewOnly) {
  for (const bool view_only : {false, true}) {
    BoardView board(longest_cascade(), 0, {}, {600, 600});
    board.choose({.view_only = view_only});
    board.live().impose(Move::swap(two_prisms));
    board.advance(pacing::patience + frame);
    BoardView typed = board;
    board.pointer_down({300, 300});
    EXPECT_EQ(typed.press(Key::confirm), !view_only);
    EXPECT_EQ(board.live().at_rest(), !view_only);
    EXPECT_EQ(typed.live().at_rest(), !view_only);
  }
}

}  // namespace
}  // namespace tercet::play
