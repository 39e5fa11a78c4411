// Results, modes, layout and wording.
#include "play/wording.hpp"
#include "player.hpp"

namespace tercet::play {
namespace {

TEST(Ending, IsShownWithItsReasonOnceTheBoardRests) {
  const std::vector<std::array<std::string, 3>> endings{
      {R"("goals": {"red": 5},)", "You won!", "Every goal is met"},
      {R"("goals": {"red": 6}, "moves": 1,)", "You lost", "You used all your moves"},
      {R"("moves": 1,)", "Game over", "You used all your moves"},
      {"", "Stuck", "No swap is left on the board"}};
  for (const auto& [keys, headline, reason] : endings) {
    Player player(cross(keys));
    player.drag(cross_swap);
    EXPECT_THAT(player.texts(), Not(Contains(headline)));
    player.settle();
    EXPECT_THAT(player.texts(), IsSupersetOf({headline, reason}));
    player.click("Play again");
    EXPECT_EQ(player.game().status(), Status::playing);
  }
}

TEST(Ending, ExplainsTheBonusAndIsNotDismissedByALateKey) {
  Player player(cross(R"("goals": {"red": 5}, "moves": 3,)"));
  player.drag(cross_swap);
  player.advance_to(BeatKind::announce, 0.5);
  EXPECT_THAT(player.texts(), IsSupersetOf({"2 spare moves", "600 extra points"}));
  player.app.advance(frame - player.live().time_at_rest());
  player.app.press(Key::confirm);
  EXPECT_EQ(player.game().status(), Status::won);
  player.settle();
  player.app.press(Key::confirm);
  EXPECT_EQ(player.game().status(), Status::playing);
}

TEST(Ending, BlamesAFuseThatBurnsDown) {
  Player player(
      level_of(R"({"moves": 5, "goals": {"score": 900}, "grid": ["b r y", "r g r", "y p b:1"],
      "rules": {"refill": false}})"));
  EXPECT_EQ(player.sprites("specials/fuse-urgent").size(), 1U);
  player.drag(cross_swap);
  player.settle();
  EXPECT_THAT(player.texts(), IsSupersetOf({"You lost", "A fuse burned down"}));
  EXPECT_THAT(player.texts(), Not(Contains("+5 moves")));
}

TEST(Modes, DetectKeepsAnySwapAndOutlinesWhatStands) {
  Player player(
      level_of(R"({"grid": ["rrr", "gbg", "ygo"], "rules": {"swap": "keep", "clear": false}})"));
  EXPECT_THAT(player.outlined(), testing::ElementsAre("a1", "b1", "c1"));
  player.drag({{1, 2}, {1, 1}});
  player.settle();
  EXPECT_THAT(player.outlined(), testing::ElementsAre("a1", "b1", "c1", "a2", "b2", "c2"));
  player.drag({{0, 0}, {0, 1}});
  player.settle();
  EXPECT_THAT(player.outlined(), testing::IsEmpty());
  EXPECT_EQ(player.game().piece({0, 0}), Piece::gem(Color::green));
}

TEST(Modes, TheClockStartsWithTheFirstSwapStopsForTheListAndAllowsNoUndo) {
  Player player(shipped("modes/timed"));
  player.app.advance(500);
  EXPECT_THAT(player.texts(), Contains("1:30"));
  player.drag(player.first_swap());
  player.app.advance(25);
  EXPECT_FALSE(player.live().can_undo());
  player.click("Modes");
  player.app.advance(500);
  player.click("Back");
  EXPECT_THAT(player.texts(), Contains("1:05"));
  player.settle();
  EXPECT_LE(player.app.next_change().value(), 1.0);
}

TEST(Modes, ABoosterStartsTheClockAndItsCardSaysSo) {
  Player player(shipped("modes/timed"));
  EXPECT_THAT(player.texts(), Contains("SWAP TO START"));
  player.click("Shuffle");
  player.app.advance(10);
  EXPECT_THAT(player.texts(), IsSupersetOf({"TIME", "1:20"}));
}

TEST(Modes, SwapsMadeInTimeCountAndLaterOnesDoNot) {
  Player player(shipped("modes/timed"));
  player.drag(player.first_swap());
  player.app.advance(89.9);
  player.drag(player.first_swap());
  player.drag(player.first_swap());
  player.app.advance(0.2);
  player.drag(after(player.game(), {player.first_swap()}).legal_swaps().front());
  player.settle();
  EXPECT_EQ(player.live().moves_made(), 3);
  EXPECT_EQ(player.game().end_reason(), EndReason::time);
  EXPECT_THAT(player.texts(), IsSupersetOf({"0:00", "Time ran out"}));
}

TEST(Modes, AreReachedByPointerOrByKeys) {
  Player pointing(cross()), typing(cross());
  pointing.click("Modes");
  pointing.click("Endless");
  for (const Key key : {Key::modes, Key::down, Key::confirm}) typing.app.press(key);
  for (const Player* player : {&pointing, &typing}) {
    EXPECT_EQ(player->live().level().design().name, "Endless");
    EXPECT_EQ(player->app.layout().board.columns, 8);
  }
}

void expect_room_for_all(const Layout& layout) {
  const std::array parts{layout.board.box(), layout.title,   layout.counters, layout.goals,
                         layout.score,       layout.buttons, layout.boosters};
  for (const Box& part : parts) {
    EXPECT_TRUE(part.x >= 0 && part.y >= 0 && part.right() <= layout.window.width &&
                part.bottom() <= layout.window.height);
    const auto overlaps = [&](const Box& other) {
      return part.x < other.right() && other.x < part.right() && part.y < other.bottom() &&
             other.y < part.bottom();
    };
    EXPECT_EQ(std::ranges::count_if(parts, overlaps), 1);
  }
}

TEST(Layout, NothingOverlapsOrLeavesTheWindow) {
  for (const Size window : {Size{320, 320},
                            {390, 844},
                            {844, 390},
                            {568, 320},
                            {799, 800},
                            {1200, 800},
                            {3840, 1080}}) {
    for (const auto& [width, height] : {std::pair{1, 1}, {16, 2}, {2, 16}, {8, 8}, {16, 16}}) {
      for (const int goals : {1, max_goals})
        expect_room_for_all(
            lay_out(window, {.width = width, .height = height, .goals = std::vector<Goal>(goals)}));
    }
  }
}

TEST(Wording, GroupsDigitsAndRoundsTheClockUp) {
  EXPECT_EQ(Words().number(999), "999");
  EXPECT_EQ(Words().number(1234567), "1,234,567");
  EXPECT_EQ(abridged({}, 9999), "9,999");
  EXPECT_EQ(abridged({}, 12001), "13k");
  EXPECT_EQ(clock_text(59.2), "1:00");
  EXPECT_EQ(clock_text(0.1), "0:01");
}

}  // namespace
}  // namespace tercet::play
