// What is saved and when, and the texts that are refused.
#include "campaigner.hpp"

namespace tercet::play {
namespace {

using testing::HasSubstr;

std::string version_1() { return test::read_project_file("tests/stored/v1/saves/campaign.json"); }

std::string version_1_with(std::string_view old, std::string_view replacement) {
  std::string text = version_1();
  return text.replace(text.find(old), old.size(), replacement);
}

TEST(Save, OfVersion1LoadsAndKeepsLevelsThatAreUnknown) {
  Campaigner player(easy_campaign(3), version_1());
  EXPECT_THAT(player.texts(), Contains("2 of 9 stars"));
  EXPECT_EQ(player.app.take_save(), std::nullopt);
  player.choose({"Continue Old"});
  EXPECT_EQ(player.live().settings(), (Settings{false, true, 150, true, false}));
  EXPECT_EQ(player.live().seed(), UINT64_MAX);
  EXPECT_EQ(player.live().stock(MoveKind::hammer), 4);
  EXPECT_NEAR(player.live().seconds_left().value(), 47.5, 1);

  const std::string text = player.saved();
  EXPECT_EQ(text, write_save(*read_save(version_1())));
  const Save save = *read_save(text);
  EXPECT_EQ(save.levels.at("Retired"), (Best{3, 9000}));
  EXPECT_EQ(save.modes.at("timed"), (Best{1, 2600}));
  EXPECT_EQ(save.daily, (DailyResult{19'999, 6, {1, 700}}));
}

TEST(Save, TakenInMidAnimationRestoresTheCommittedGameWithItsUndo) {
  Campaigner player({shipped("welcome")});
  player.choose({"Play", "Start", "Shuffle"});
  player.drag(player.first_swap());
  player.drag(player.first_swap());
  player.app.advance(0.2);
  ASSERT_FALSE(player.live().at_rest());
  Campaigner later({shipped("welcome")}, player.saved());
  EXPECT_EQ(player.app.take_save(), std::nullopt);

  later.choose({"Levels", "1", "Continue"});
  EXPECT_EQ(later.game().hash(), player.game().hash());
  EXPECT_EQ(later.live().moves_made(), 1);
  EXPECT_EQ(later.live().stock(MoveKind::shuffle), 0);
  later.choose({"Undo", "Undo"});
  const Save undone = *read_save(later.saved());
  EXPECT_EQ(undone.boosters, starting_stock());
  EXPECT_FALSE(undone.game);

  player.settle();
  EXPECT_EQ(read_save(player.saved())->game.value().moves.size(), 3U);
}

TEST(Save, KeepsTheDayOfADailyGameThatIsTakenUpLater) {
  Campaigner player({shipped("welcome")});
  player.choose({"Daily level", "Start", "Shuffle"});
  Campaigner later({shipped("welcome")}, player.saved(), today + 1);
  later.choose({"Continue Gem Hunt"});
  EXPECT_EQ(later.game().hash(), player.game().hash());
  EXPECT_EQ(read_save(later.saved())->game.value().deal.day, today);
}

TEST(Save, HasAWinBeforeItsAnimationBegins) {
  Campaigner player;
  player.choose({"Play", "Start"});
  player.drag(cross_swap);
  const Save save = *read_save(player.saved());
  EXPECT_EQ(save.levels.at("c1"), (Best{3, player.game().score()}));
  EXPECT_FALSE(save.game);
}

TEST(Save, HasTheClockAsItWasPausedAndThenTheModesBestScore) {
  Campaigner player;
  player.choose({"Modes", "Timed"});
  player.drag(player.first_swap());
  player.app.advance(30);
  player.app.pause();
  player.app.advance(500);
  EXPECT_THAT(player.texts(), testing::AllOf(Contains("Paused"), Not(Contains("SCORE"))));

  Campaigner later(easy_campaign(3), player.saved());
  later.choose({"Modes"});
  later.click("Timed");
  EXPECT_EQ(later.live().seconds_left(), 60.0);
  later.app.advance(61);
  EXPECT_EQ(read_save(later.saved())->modes.at("timed").score, player.game().score());
}

TEST(Save, IsLeftAloneByAGameFromAFileExceptForTheSettings) {
  Player player({.modes = {shipped("welcome")}, .save = *read_save(version_1())}, {1200, 800});
  EXPECT_EQ(player.live().stock(MoveKind::free_swap), 2);
  player.drag(player.first_swap());
  for (const char* label : {"Restart", "Restart"}) player.click(label);
  EXPECT_EQ(player.app.take_save(), std::nullopt);
  for (const char* label : {"Modes", "Settings", "Sound", "Music"}) player.click(label);
  EXPECT_EQ(player.app.take_save(), write_save(*read_save(version_1_with("false", "true"))));
}

TEST(Save, ThatIsDamagedIsRefusedWithItsCause) {
  const std::vector<std::array<const char*, 4>> damages{
      {"\"tercet_save\": 1,", "", "tercet_save", "missing"},
      {"\"tercet_save\": 1", "\"tercet_save\": 0", "tercet_save", "start at 1"},
      {"\"hints\"", "\"hits\"", "settings.hits", "Unknown key"},
      {"150", "0", "settings.speed_percent", "from 25 to 400"},
      {"\"stars\": 2", "\"stars\": 4", "levels.c1.stars", "from 0 to 3"},
      {"\"hammer\": 4", "\"hammer\": -1", "boosters.hammer", "from 0 to 99"},
      {R"("campaign")", R"("daily")", "game", "daily game has a"},
      {R"("campaign")", R"("campaign", "day": 3)", "game.day", "no other game"},
      {"615", "616", "game.seed", "18446744073709551615"},
      {"hammer:a1", "hammer:p9", "game.moves[0]", "cannot be played"},
      {"\"red\"", "\"rust\"", "game.level", "rust"}};
  for (const auto& [old, replacement, key, cause] : damages) {
    const Result<Save> save = read_save(version_1_with(old, replacement));
    ASSERT_FALSE(save) << replacement;
    EXPECT_EQ(save.problems().front().key, key);
    EXPECT_THAT(save.problems().front().message, HasSubstr(cause));
  }
}

TEST(Save, ThatIsCutShortIsRefusedAndAnyOtherSlipIsSafe) {
  for (std::size_t place = 0; place < version_1().rfind('}'); ++place) {
    EXPECT_FALSE(read_save(version_1().substr(0, place)));
    const Result<Save> slipped = read_save(version_1().replace(place, 1, "7"));
    EXPECT_TRUE(!slipped || read_save(write_save(*slipped))) << place;
  }
  for (const char* text : {"null", "[]", "7", R"({"tercet_save": 1, "levels": null})"})
    EXPECT_FALSE(read_save(text)) << text;
}

TEST(Save, ThatIsNewerIsToldFromDamageWhateverItsShape) {
  const Result<Save> save = read_save(R"({"tercet_save": 999, "worlds": []})");
  ASSERT_FALSE(save);
  ASSERT_EQ(save.problems().size(), 1U);
  EXPECT_THAT(save.problems().front().message, HasSubstr("format version 999"));
}

}  // namespace
}  // namespace tercet::play
