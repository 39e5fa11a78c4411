// What a screen reader is told.
#include "campaigner.hpp"

namespace tercet::play {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Speech, FollowsTheArrowsAndTheSwitchesOfAMenu) {
  Campaigner player;
  player.type({Key::down});
  EXPECT_EQ(player.app.take_speech(), "Levels, 0 of 9 stars, 2 of 5");
  player.type({Key::up, Key::up, Key::enter, Key::down});
  EXPECT_EQ(player.app.take_speech(), "Music, A quiet tune, On, 2 of 7");
  EXPECT_TRUE(player.app.wants_music());
  player.type({Key::enter});
  EXPECT_EQ(player.app.take_speech(), "Music, Off");
  EXPECT_FALSE(player.app.wants_music());
}

TEST(Speech, GivesALevelItsNameStarsGoalsAndRewards) {
  Campaigner player(easy_campaign(3), save_with_levels_won(1));
  player.choose({"Levels"});
  EXPECT_EQ(player.app.caption(), "The map. Level 2, Cross 2, not won yet.");
  EXPECT_EQ(button_in_words({}, player.app.buttons()[1]), "Level 1, Cross 1, 1 star");
  player.choose({"2"});
  EXPECT_EQ(player.app.caption(),
            "Level 2. Cross 2. Reach the goal in 1 move. Goals: red 5. Make a cross.");
  player.choose({"Start"});
  player.drag(cross_swap);
  EXPECT_THAT(player.app.take_speech(), EndsWith("You won! 3 stars. You earned: Hammer."));
}

TEST(Speech, TellsOfBoostersUndoHintsAndAGameThatIsTakenUp) {
  Campaigner player({shipped("welcome")});
  player.choose({"Play", "Start"});
  EXPECT_THAT(player.app.take_speech(), testing::MatchesRegex("Hint: swap .. and ..\\."));
  EXPECT_EQ(player.app.take_speech(), "");
  player.swap_once();
  player.swap_once();
  player.type({Key::hammer});
  EXPECT_EQ(player.app.take_speech(), "Hammer, 3 left. Pick a cell to smash.");
  player.type({Key::cancel});
  EXPECT_EQ(player.app.take_speech(), "The booster is put away.");
  player.type({Key::undo});
  EXPECT_THAT(player.app.take_speech(),
              testing::AllOf(StartsWith("Undone."), HasSubstr("32 moves left")));

  Campaigner later({shipped("welcome")}, player.saved());
  later.choose({"Continue Gem Hunt"});
  EXPECT_THAT(later.app.caption(),
              testing::AllOf(HasSubstr("32 moves left"), Not(HasSubstr("33"))));
}

TEST(Speech, CountsTheClockDown) {
  Campaigner player;
  player.choose({"Settings", "Hints", "Back", "Modes", "Timed"});
  player.app.take_speech();
  player.drag(player.first_swap());
  EXPECT_THAT(player.app.take_speech(), EndsWith("90 seconds left."));
  std::vector<std::string> heard;
  for (int second = 1; second < 90; ++second) {
    player.app.advance(1);
    if (std::string speech = player.app.take_speech(); !speech.empty()) heard.push_back(speech);
  }
  EXPECT_THAT(heard, testing::ElementsAre("60 seconds left.", "30 seconds left.",
                                          "10 seconds left.", "5 seconds left."));
}

TEST(Speech, NamesBothEndsOfAPortal) {
  const Game game(shipped("campaign/41-rabbit-hole"), 0);
  EXPECT_THAT(cell_in_words({3, 4}, game), EndsWith("portal D leads to g6"));
  EXPECT_THAT(cell_in_words({3, 5}, game), EndsWith("portal A comes from a5"));
}

}  // namespace
}  // namespace tercet::play
