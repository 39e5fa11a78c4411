// Packs and targets.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

class PacksCli : public LabCli {
 protected:
  void SetUp() override {
    LabCli::SetUp();
    fs::create_directories(path("game/more"));
    write_level("game/b.json", "");
    write_level("game/a.json", "");
    write_level("game/more/c.json", "");
    write_pack("");
  }

  // The casual bot wins about half of its games.
  void write_level(const std::string& file, const std::string& keys) const {
    write(file, "{" + keys + R"("colors": 5, "moves": 10, "goals": {"red": 10},
      "rules": {"specials": []}, "grid": ["......", "......", "......", "......", "......"]})");
  }
  void write_pack(const std::string& keys) const {
    write("game/pack.json", R"({"tercet_pack": 1, "name": "Mine", )" + keys +
                                R"("levels": ["more/c.json", "b.json", "a.json"]})");
  }
  std::string files_played(const std::string& paths) const {
    const Answer answer = tercet("playtest --games 1 --json " + paths);
    const Json json = *format::parse_json(answer.out, {answer.out.size(), 9});
    std::string files;
    for (const Json& entry : json.find("levels")->items) files += entry.find("file")->text + ' ';
    return files;
  }
};

TEST_F(PacksCli, KeepTheirOrderHoweverTheyAreNamed) {
  for (const std::string paths : {"game/pack.json", "game", "game/*.json"})
    EXPECT_EQ(files_played(paths), "game/more/c.json game/b.json game/a.json ") << paths;
  EXPECT_EQ(tercet("check game/pack.json").out, "3 levels: 0 errors, 0 warnings.\n");
  ASSERT_EQ(
      tercet("tune game/pack.json --curve 80%,40% --games 500 --tolerance 9% --output tuned --json")
          ["levels/2/output"],
      R"("tuned/a.json")");
  EXPECT_TRUE(fs::exists(path("tuned/more/c.json")));
}

TEST_F(PacksCli, SayWhatAFolderHasBesideThem) {
  write_level("game/0.json", "");
  EXPECT_EQ(files_played("game"), "game/more/c.json game/b.json game/a.json game/0.json ");
  EXPECT_THAT(tercet("check game --json")["warnings/0/message"],
              HasSubstr("does not list this level"));
  EXPECT_EQ(files_played("game/pack.json"), "game/more/c.json game/b.json game/a.json ");
}

TEST_F(PacksCli, MayListLevelsElsewhereButWriteOnlyIntoTheOutput) {
  write("game/pack.json", R"({"tercet_pack": 1, "levels": ["../jam.json"]})");
  EXPECT_EQ(files_played("game/pack.json"), "jam.json ");
  EXPECT_EQ(
      tercet("tune game/pack.json --win-rate 0.5 --games 300 --tolerance 20% --output tuned --json")
          ["levels/0/output"],
      R"("tuned/jam.json")");
}

TEST_F(PacksCli, CheckWarnsOfAnIdThatTwoLevelsHave) {
  write_level("game/a.json", R"("id": 7, )");
  EXPECT_EQ(tercet("check game/a.json game/a.json --json")["warnings"], "[]");
  write_level("game/b.json", R"("id": "7", )");
  EXPECT_THAT(tercet("check game").out,
              HasSubstr("game/a.json:1:8: warning: id: game/b.json has the id \"7\" too"));
}

TEST_F(PacksCli, NameTheirMistakes) {
  expect_refusal("playtest game --csv game/pack.json --force", "This file is an input");
  expect_refusal("playtest jam.json --csv game/pack.json", "This file is a pack");
  expect_refusal("run game/pack.json", "This is a pack, not a level");
  expect_refusal("playtest game --expect targets", "No level has a target");
  expect_refusal("tune game --targets", "No level has a target");
  expect_refusal("tune game --targets --win-rate 0.5", "either");
  write_pack(R"("bot": "gredy", )");
  expect_refusal("playtest game",
                 R"(game/pack.json: error: Unknown bot "gredy". Did you mean "greedy")");
  EXPECT_EQ(tercet("check game").status, 1);
  fs::remove(path("game/b.json"));
  expect_refusal("check game", "levels[1]: Cannot read the level \"b.json\"");
  write("game/pack.json", R"({"levels": ["a.json"]})");
  expect_refusal("check game/pack.json", "\"tercet_pack\"");
}

TEST_F(PacksCli, TuneMendsJustWhatExpectNames) {
  write_pack(R"("curve": [[0.2, 0.8]], "chapters": [{"name": "Late", "first": "b.json"}], )");
  EXPECT_THAT(tercet("playtest game --expect targets").out,
              HasSubstr("No level is off its target."));
  write_level("game/b.json", R"("target": 0.95, )");
  const std::string untouched = read("game/a.json");

  const Answer off = tercet("playtest game --expect targets");
  EXPECT_EQ(off.status, 1);
  EXPECT_THAT(off.out,
              testing::ContainsRegex("game/b.json: b is too hard: .*, against a target of 95%"));
  const Answer json = tercet("playtest game --expect targets --json --csv out.csv");
  EXPECT_EQ(json["outside"],
            R"([{"name":"b","file":"game/b.json","id":null,"bot":"casual","set":{},)"
            R"("chapter":"Late","target":0.95,"target_range":[0.93,0.97],"standing":"too_hard"}])");
  EXPECT_THAT(read("out.csv"), HasSubstr(R"("Late",0.9500,0.9500,too_hard)"));
  EXPECT_EQ(tercet("playtest game --expect targets --games 3").status, 0);
  EXPECT_EQ(tercet("playtest game").status, 0);

  const Answer tuned = tercet("tune game --targets --in-place --json");
  EXPECT_EQ(tuned.status, 0);
  EXPECT_EQ(tuned["on_target"], R"(["game/more/c.json","game/a.json"])");
  EXPECT_EQ(read("game/a.json"), untouched);
  EXPECT_THAT(read("game/b.json"), HasSubstr(R"("target": 0.95)"));
  EXPECT_EQ(tercet("playtest game --expect targets").status, 0);
  EXPECT_THAT(tercet("tune game --targets --in-place").out,
              HasSubstr("No level is off its target"));
}

TEST_F(PacksCli, SayWhoseTheTargetsAre) {
  write("game/hasty.json", R"({"tercet_bot": 1, "overlooks": 0.9})");
  write_pack(R"("curve": [0.5], "bot": "hasty.json", )");
  const Answer own = tercet("playtest game --games 9 --json");
  EXPECT_EQ(own["levels/0/bot"], R"("hasty")");
  EXPECT_EQ(own.err, "");
  EXPECT_EQ(tercet("playtest game --games 9 --bot greedy --json")["levels/0/target"], "null");
  EXPECT_THAT(tercet("playtest game --games 9 --bot greedy --expect targets").err,
              HasSubstr("Its targets are for the hasty bot, but the greedy bot is held to them"));
  expect_refusal("playtest game jam.json --expect targets", "not all for the same bot");

  write_pack(R"("curve": [0.95], "calibration": "../players.json", )");
  EXPECT_THAT(tercet("playtest game --expect targets").out, HasSubstr("% for players, against"));
}

TEST_F(PacksCli, TheCampaignIsOnItsCurve) {
  const Answer answer = tercet("playtest '" TERCET_SOURCE_DIR
                               "/levels/campaign' --expect targets --games 400 --extra-moves 0");
  EXPECT_EQ(answer.status, 0) << answer.out;
  EXPECT_EQ(answer.err, "");
}

TEST_F(PacksCli, TheManorAndTheGroupsAreOnTheirCurves) {
  const Answer answer =
      tercet("playtest '" TERCET_SOURCE_DIR "/levels/manor/pack.json' '" TERCET_SOURCE_DIR
             "/levels/groups/pack.json' --expect targets --games 400 --extra-moves 0");
  EXPECT_EQ(answer.status, 0) << answer.out;
  EXPECT_EQ(answer.err, "");
}

}  // namespace
}  // namespace tercet
