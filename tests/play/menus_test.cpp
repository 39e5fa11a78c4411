// Settings, notices, reloading, sounds, and the fit of every screen.
#include "campaigner.hpp"
#include "play/screens/wrapping.hpp"

namespace tercet::play {
namespace {

TEST(Settings, AreChangedByPointerOrByKeysAndSaved) {
  Campaigner pointing, typing;
  pointing.choose(
      {"Settings", "Sound", "Music", "Hints", "Animation speed", "Reduced motion", "Back"});
  typing.type({Key::up, Key::confirm});
  for (int row = 0; row < 5; ++row) typing.type({Key::confirm, Key::down});
  typing.type({Key::down, Key::confirm});
  for (Campaigner* player : {&pointing, &typing}) {
    EXPECT_EQ(player->app.screen(), Screen::title);
    EXPECT_EQ(read_save(player->saved())->settings, (Settings{false, false, 150, true, false}));
  }
}

TEST(Settings, SpeedHurriesTheAnimationButNotTheClockOrTheHint) {
  Campaigner player;
  player.choose({"Modes", "Timed", "Pause", "Settings", "Animation speed", "Animation speed",
                 "Back", "Resume"});
  player.drag(player.first_swap());
  const Seconds half = -player.live().time_at_rest() / 2;
  player.app.advance(half + frame);
  EXPECT_TRUE(player.live().at_rest());
  EXPECT_NEAR(player.live().seconds_left().value(), 90 - half - frame, 1e-9);
  player.app.advance(4.9);
  EXPECT_FALSE(player.live().hint());
  player.app.advance(0.2);
  EXPECT_TRUE(player.live().hint());
}

TEST(Settings, WithoutHintsTheWindowSleepsAtOnce) {
  Campaigner player;
  player.choose({"Settings", "Hints", "Back", "Play", "Start"});
  EXPECT_EQ(player.app.next_change(), std::nullopt);
  player.app.advance(60);
  EXPECT_EQ(player.live().hint(), std::nullopt);
}

std::vector<SoundKind> listen(Player& player) {
  std::vector<SoundKind> heard;
  for (int frames = 0; frames < 360; ++frames) {
    for (const Sound sound : player.app.take_sounds()) heard.push_back(sound.kind);
    player.app.advance(frame);
  }
  return heard;
}

TEST(Sounds, FollowButtonsMovesAndTheResultEachOnce) {
  using enum SoundKind;
  Campaigner player;
  player.choose({"Play", "Start"});
  EXPECT_THAT(listen(player), testing::ElementsAre(click));
  player.drag(cross_swap);
  const std::vector<SoundKind> heard = listen(player);
  EXPECT_THAT(heard, IsSupersetOf({SoundKind::swap, match}));
  EXPECT_THAT(heard, Contains(won).Times(1));
  EXPECT_THAT(heard, Contains(star).Times(3));
}

TEST(Sounds, EndWithAnUndoAndAreSilentWhenOff) {
  Player undoing(cross());
  undoing.drag(cross_swap);
  undoing.click("Undo");
  EXPECT_THAT(listen(undoing), testing::ElementsAre(SoundKind::click));

  Campaigner muted;
  muted.choose({"Settings", "Sound", "Back", "Play", "Start"});
  muted.drag(cross_swap);
  EXPECT_THAT(listen(muted), testing::IsEmpty());
}

TEST(Notice, ShieldsWhatIsUnderItUntilItIsDismissed) {
  Player player(shipped("classic"));
  player.app.show_notice({{.text = "One\nTwo\n3\n4\n5"}});
  EXPECT_THAT(player.texts(), IsSupersetOf({"One", "Two"}));
  player.click(player.at({2, 0}));
  EXPECT_EQ(player.app.input().selection(), std::nullopt);
  player.click("OK");
  EXPECT_THAT(player.texts(), Not(Contains("One")));
  player.app.show_notice({{.text = "Three"}});
  player.type({Key::cancel});
  EXPECT_THAT(player.texts(), Not(Contains("Three")));
  EXPECT_EQ(player.app.screen(), Screen::game);
}

TEST(Reload, RestartsWithTheSameSeedAndClearsTheNotice) {
  Player player(cross(), 7);
  player.app.show_notice({{.text = "Broken"}});
  player.app.reload(shipped("welcome"));
  EXPECT_EQ(player.game().hash(), Game(shipped("welcome"), 7).hash());
  EXPECT_EQ(player.app.layout().board.columns, 8);
  EXPECT_THAT(player.texts(), Not(Contains("Broken")));
}

TEST(Screens, KeepTheirButtonsInsideAnyWindow) {
  for (const Size window : {Size{320, 320}, {480, 860}, {640, 400}, {1200, 800}, {3840, 1080}}) {
    Campaigner player(easy_campaign(60), save_with_levels_won(2), today, window);
    const Box inside = Box{0, 0, window.width, window.height}.grown(1);
    for (const char* label : {"Settings", "Your files", "Back", "Back", "Modes", "Back",
                              "Daily level", "Back", "Levels", "2", "Start", "Pause", "Map"}) {
      player.choose({label});
      for (const Button& button : player.app.buttons())
        EXPECT_TRUE(inside.contains(button.box.at(0, 0)) && inside.contains(button.box.at(1, 1)))
            << button.label << " after " << label << " in " << window.width;
    }
  }
}

TEST(Wrapping, BreaksAtSpacesAndNeverInsideALetter) {
  using testing::ElementsAre;
  EXPECT_THAT(wrapped("one two three\n\nfour", 7), ElementsAre("one two", "three", "", "four"));
  EXPECT_THAT(wrapped("abcd\xc3\xa9xyz", 5), ElementsAre("abcd\xc3\xa9", "xyz"));
  EXPECT_THAT(wrapped("交换宝石，连成一线。", 8), ElementsAre("交换宝", "石，连成", "一线。"));
  EXPECT_THAT(balanced("aa bb cc dd", 9), ElementsAre("aa bb", "cc dd"));
}

}  // namespace
}  // namespace tercet::play
