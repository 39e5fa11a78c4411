#include "campaigner.hpp"

namespace tercet::play {
namespace {

TEST(OtherWindow, ItsSettingsLeaveAGameOpen) {
  Campaigner here;
  here.choose({"Play", "Start"});
  Campaigner there;
  there.choose({"Settings", "Sound"});
  here.app.adopt(*read_save(there.saved()));
  EXPECT_EQ(here.app.screen(), Screen::game);
  EXPECT_FALSE(here.live().settings().sound);
  EXPECT_EQ(here.app.take_save(), std::nullopt);
}

TEST(OtherWindow, ItsWinAndItsBoostersOutlastARunningClockHere) {
  Campaigner here;
  here.choose({"Modes", "Timed"});
  here.drag(here.first_swap());
  Campaigner there(easy_campaign(3), here.saved());
  there.choose({"Levels", "1", "Start"});
  there.win();
  const std::string won = there.saved();

  here.app.adopt(*read_save(won));
  EXPECT_EQ(here.app.screen(), Screen::title);
  here.settle();
  here.choose({"Play", "Start"});
  EXPECT_EQ(here.live().level().design().id, "c2");
  EXPECT_EQ(here.app.take_save(), std::nullopt);
  EXPECT_EQ(here.app.export_save().text, won);
}

TEST(OpenOvernight, TheDailyLevelIsTheNewDays) {
  Campaigner player;
  player.app.set_day(today + 1);
  player.choose({"Daily level", "Start"});
  EXPECT_EQ(player.live().seed(), today + 1);
}

}  // namespace
}  // namespace tercet::play
