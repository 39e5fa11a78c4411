// Pointer and keys, the hint, undo and restart.
#include "player.hpp"

namespace tercet::play {
namespace {

TEST(Input, AClickOnTheEdgeOfTheBoard) {
  const BoardLayout board{.cell_size = 64, .columns = 8, .rows = 8};
  EXPECT_EQ(board.cell_at({511.6, 10}), (Cell{7, 0}));
  EXPECT_EQ(board.cell_at({512, 10}), std::nullopt);
  EXPECT_EQ(board.cell_at({-0.4, 10}), std::nullopt);
  EXPECT_EQ(board.cell_at({10, 512}), std::nullopt);
}

TEST(Input, DragClicksAndKeysMakeTheSameSwap) {
  Player dragging(cross()), clicking(cross()), typing(cross());
  dragging.drag(cross_swap);
  clicking.click(clicking.at(cross_swap.from));
  EXPECT_EQ(clicking.app.input().selection(), cross_swap.from);
  clicking.click(clicking.at(cross_swap.to));
  for (const Key key : {Key::up, Key::up, Key::up, Key::confirm, Key::down}) typing.app.press(key);

  for (const Player* player : {&dragging, &clicking, &typing}) {
    EXPECT_EQ(player->game().hash(), after(Game(cross(), 0), {cross_swap}).hash());
    EXPECT_EQ(player->app.input().selection(), std::nullopt);
  }
}

TEST(Input, AFarClickMovesTheSelectionAndASecondClickOrADragOffTheBoardClearsIt) {
  Player player(cross());
  player.click(player.at({0, 0}));
  player.click(player.at({1, 1}));
  EXPECT_EQ(player.app.input().selection(), (Cell{1, 1}));
  player.click(player.at({1, 1}));
  EXPECT_EQ(player.app.input().selection(), std::nullopt);
  player.drag({{0, 0}, {-1, 0}});
  EXPECT_EQ(player.app.input().selection(), std::nullopt);
  EXPECT_TRUE(player.live().at_rest());
}

TEST(Input, DuringAnAnimationItIsQueuedAndCheckedAgain) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Player player(shipped("classic"), seed);
    const Game dealt = player.game();
    const Swap first = player.first_swap();
    const Swap stale = dealt.legal_swaps()[1 % dealt.legal_swaps().size()];
    const Swap fresh = after(dealt, {first, stale}).legal_swaps().front();
    for (const Swap swap : {first, stale, fresh}) player.drag(swap);
    EXPECT_EQ(player.game().hash(), after(dealt, {first}).hash());
    player.settle();
    EXPECT_EQ(player.game().hash(), after(dealt, {first, stale, fresh}).hash());
    refused += 3 - player.live().moves_made();
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, 20);
}

TEST(Hint, ComesAfterAPauseDespiteBadSwapsAndThenTheWindowSleeps) {
  Player player(cross());
  EXPECT_EQ(player.live().hint(), std::nullopt);
  ASSERT_GT(player.app.next_change(), 4.0);
  player.app.advance(3);
  player.drag({{0, 0}, {0, 1}});
  player.app.advance(2.1);
  EXPECT_EQ(player.live().hint(), Move::swap(cross_swap));
  player.settle();
  EXPECT_EQ(player.app.next_change(), std::nullopt);
  player.drag(cross_swap);
  EXPECT_EQ(player.live().hint(), std::nullopt);
}

TEST(History, UndoInMidAnimationRestoresThePositionAndDropsTheQueue) {
  Player player(shipped("welcome"));
  const Position dealt = player.live().scene().position;
  player.drag(player.first_swap());
  player.drag(player.first_swap());
  player.app.advance(0.5);
  player.click("Undo");
  player.settle();
  EXPECT_EQ(player.live().scene().position, dealt);
  EXPECT_EQ(player.game().hash(), Game(shipped("welcome"), 0).hash());
  EXPECT_FALSE(player.live().can_undo());
}

TEST(History, RestartGivesTheEventsOfAFreshGame) {
  Player used(shipped("modes/timed"), 5), fresh(shipped("modes/timed"), 5);
  used.drag(used.first_swap());
  used.drag(used.first_swap());
  used.app.advance(0.6);
  for (const char* label : {"Restart", "Restart"}) used.click(label);
  used.settle();
  EXPECT_EQ(used.texts(), fresh.texts());

  const auto events_of_a_move = [](Player& player) {
    player.drag(player.first_swap());
    std::vector<std::vector<Event>> events;
    for (const Beat& beat : player.live().timeline().beats()) events.push_back(beat.events);
    return events;
  };
  EXPECT_EQ(events_of_a_move(used), events_of_a_move(fresh));
}

}  // namespace
}  // namespace tercet::play
