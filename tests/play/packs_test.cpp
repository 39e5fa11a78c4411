// Several packs, the games in hand, and the files that a player takes away and brings.
#include <set>

#include "campaigner.hpp"
#include "format/replay_log.hpp"

namespace tercet::play {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Level named(const std::string& id) {
  LevelDesign design = shipped("welcome").design();
  design.id = design.name = id;
  return *Level::create(design);
}

Campaigner with_two_packs(const std::string& save = "") {
  return Campaigner({.modes = {shipped("modes/endless"), shipped("modes/timed")},
                     .campaigns = {{.levels = {named("Old")}}, {"new", "New", {named("Fresh")}}},
                     .save = save.empty() ? Save{} : *read_save(save),
                     .day = today});
}

TEST(GamesInHand, AreOneForEachPackEachModeAndTheDailyLevel) {
  Campaigner player = with_two_packs();
  std::vector<std::uint64_t> hashes;
  const auto play = [&](std::initializer_list<const char*> way) {
    player.choose(way);
    player.swap_once();
    hashes.push_back(player.game().hash());
    player.go_to_title();
  };
  play({"Play", "Start"});
  play({"New", "Play", "Start"});
  play({"Daily level", "Start"});
  play({"Modes", "Endless"});
  play({"Modes", "Timed"});

  Campaigner later = with_two_packs(player.saved());
  const auto resume = [&](std::initializer_list<const char*> way) {
    later.choose(way);
    later.go_to_title();
    return later.game().hash();
  };
  EXPECT_EQ(resume({"Continue Timed"}), hashes[4]);
  EXPECT_EQ(resume({"Levels", "1", "Continue"}), hashes[1]);
  EXPECT_EQ(resume({"Tercet", "Continue Old"}), hashes[0]);
  EXPECT_EQ(resume({"Daily level", "Continue"}), hashes[2]);
  EXPECT_EQ(resume({"Modes", "Endless"}), hashes[3]);
}

TEST(GamesInHand, GiveWayOnlyToTheFirstMoveOfAnother) {
  Save save;
  save.levels["A"] = {1, 1};
  Campaigner player({named("A"), named("B")}, write_save(save));
  player.choose({"Play", "Start", "Shuffle", "Pause", "Map", "1"});
  EXPECT_THAT(player.texts(), Contains("A new game ends your game of B"));
  player.choose({"Start", "Restart"});
  EXPECT_EQ(read_save(player.saved())->game.value().deal.level.design().id, "B");
  player.swap_once();
  const Save after = *read_save(player.saved());
  EXPECT_EQ(after.game.value().deal.level.design().id, "A");
  EXPECT_TRUE(after.other_games.empty());
}

TEST(Endless, CountsTheScoreReachedThoughItIsRestarted) {
  Campaigner player;
  player.choose({"Modes", "Endless"});
  player.swap_once();
  const std::int64_t score = player.game().score();
  player.choose({"Restart", "Restart"});
  EXPECT_EQ(read_save(player.saved())->modes.at("endless").score, score);
}

TEST(Save, StaysInVersion1UntilItNeedsMore) {
  Campaigner player = with_two_packs();
  player.choose({"Play", "Start", "Shuffle"});
  EXPECT_THAT(player.saved(), HasSubstr(R"("tercet_save": 1)"));
  player.go_to_title();
  player.choose({"New"});
  const std::string text = player.saved();
  EXPECT_THAT(text, HasSubstr(R"("tercet_save": 2)"));
  EXPECT_EQ(write_save(*read_save(text)), text);
}

TEST(Title, OfAPackAloneHasItsNameAndNoModes) {
  Campaigner player({.campaigns = {{"own", "Night Garden", easy_campaign(2)}}});
  EXPECT_THAT(player.texts(), testing::AllOf(Contains("Night Garden"), Not(Contains("Tercet"))));
  player.type({Key::modes});
  EXPECT_THAT(player.labels(), ElementsAre("Play", "Levels", "Daily level", "Settings"));
}

TEST(Map, GivesEachChapterItsSignAndItsLand) {
  Campaigner player(
      {.campaigns = {{.levels = easy_campaign(6), .chapters = {{"Meadow", 0}, {"Dunes", 4}}}}});
  player.choose({"Levels"});
  EXPECT_THAT(player.texts(), IsSupersetOf({"Meadow", "Dunes"}));
  EXPECT_EQ(player.sprites("map/tree").size(), 4U);
  EXPECT_EQ(player.sprites("map/windmill").size(), 2U);
}

TEST(Import, GivesANewPlayerTheSaveAndAnOldOneTheBestOfBoth) {
  Campaigner away;
  away.choose({"Play", "Start"});
  away.win();
  away.go_to_title();
  away.choose({"Settings", "Hints", "Your files", "Export save"});
  EXPECT_EQ(away.app.take_errand(), Errand::export_save);
  const Export file = away.app.export_save();
  EXPECT_EQ(file.file_name, "tercet-save.json");

  Campaigner fresh;
  fresh.app.import_save(file.text);
  EXPECT_EQ(fresh.app.notice(), "The save is imported. You have won 1 level.");
  EXPECT_EQ(fresh.saved(), file.text);

  Campaigner veteran(easy_campaign(3), save_with_levels_won(2));
  veteran.app.import_save(file.text);
  const Save both = *read_save(veteran.saved());
  EXPECT_EQ(both.levels.at("c1").stars, 3);
  EXPECT_EQ(both.levels.at("c2").stars, 1);
  EXPECT_TRUE(both.settings.hints);
}

TEST(Import, OfAnythingElseChangesNothing) {
  const std::vector<std::pair<std::string, const char*>> files{
      {write_save({.pack = "other"}), "another game"},
      {R"({"tercet_save": 999})", "version 999"},
      {R"({"tercet_replay_log": 1})", "not a save"},
      {"\x89PNG", "not a save"}};
  for (const auto& [text, cause] : files) {
    Campaigner player;
    player.app.import_save(text);
    EXPECT_THAT(player.app.notice(),
                testing::AllOf(HasSubstr("nothing has changed"), HasSubstr(cause)));
    EXPECT_EQ(player.app.take_save(), std::nullopt);
  }
}

TEST(Replays, AreKeptOfGamesThatEndOrAreGivenUpAndExportedWithThoseStillOnOffer) {
  const Level hard = cross(R"("id": "hard", "goals": {"red": 6}, "moves": 1,)");
  Campaigner player({easy_campaign(1)[0], hard});
  EXPECT_FALSE(player.app.export_replays(""));
  player.choose({"OK", "Modes", "Endless", "Shuffle", "Restart", "Restart"});
  player.go_to_title();
  player.choose({"Play", "Start"});
  player.win();
  const std::string log = player.app.add_replays_to("").value();
  player.choose({"Next level", "Start"});
  player.win();
  EXPECT_FALSE(player.app.has_replays());

  std::vector<Status> endings;
  const auto replays = format::read_replay_log(player.app.export_replays(log).value().text);
  for (const Replay& replay : *replays) {
    EXPECT_TRUE(verify(replay).valid());
    endings.push_back(replay.result.status);
  }
  EXPECT_THAT(endings, ElementsAre(Status::playing, Status::won, Status::lost));
}

TEST(ReplayLog, HoldsEachLevelOnceAndDropsItsOldestGames) {
  constexpr std::size_t room = 4000;
  std::string log;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const std::vector game{
        record(named(seed < 2 ? "early" : "late"), seed, std::vector{Move::shuffle()})};
    log = *format::extend_replay_log(log, game, room);
    ASSERT_LE(log.size(), room);
  }
  const std::vector<Replay> kept = *format::read_replay_log(log);
  EXPECT_GT(kept.size(), 15U);
  EXPECT_EQ(kept.back().seed, 59U);
  EXPECT_EQ(kept.front().seed, 60 - kept.size());
  EXPECT_THAT(log, Not(HasSubstr("early")));

  for (const char* damage : {"{", R"({"tercet_replay_log": 2})", R"({"tercet_save": 1})"})
    EXPECT_FALSE(format::extend_replay_log(damage, kept)) << damage;
  EXPECT_FALSE(format::read_replay_log(log.replace(log.find("\"level\":0"), 9, "\"level\":1")));
}

TEST(FileStems, AreSafeAndDifferAsTheirIdsDo) {
  std::set<std::string> stems;
  for (const char* id : {"my-game", "My Game", "my game", "../my game", "宝石", "花园"}) {
    EXPECT_THAT(file_stem_of(id), testing::MatchesRegex("[a-z0-9][a-z0-9-]*"));
    EXPECT_TRUE(stems.insert(file_stem_of(id)).second) << id;
  }
  EXPECT_EQ(file_stem_of("my-game"), "my-game");
  EXPECT_EQ(file_stem_of("My Game"), "my-game-3114198502");
}

}  // namespace
}  // namespace tercet::play
