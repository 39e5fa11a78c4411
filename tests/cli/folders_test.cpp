// Which files of a folder are taken for levels.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

class FoldersCli : public LabCli {
 protected:
  void SetUp() override {
    LabCli::SetUp();
    for (const std::string folder : {"set", "set/real", "elsewhere"}) {
      fs::create_directory(path(folder));
      write(folder + "/a.json", std::string(jam_level));
    }
  }

  // The `file` of each entry of a list in the JSON, between spaces.
  static std::string files_in(const Answer& answer, const std::string& list) {
    const Json entries = *format::parse_json(answer[list], {answer.out.size(), 64});
    std::string files;
    for (const Json& entry : entries.items)
      files += (files.empty() ? "" : " ") + entry.find("file")->text;
    return files;
  }
};

TEST_F(FoldersCli, ALinkedFolderIsReadOnce) {
  for (const auto& [link, target] : {std::pair{"set/link", "../elsewhere"},
                                     {"set/link2", "../elsewhere"},
                                     {"set/alias", "real"},
                                     {"elsewhere/back", "../set"},
                                     {"set/up", ".."},
                                     {"set/lost", "absent"},
                                     {"set/self", "self"}})
    fs::create_symlink(target, path(link));
  const Answer answer = tercet("playtest set --games 1 --json");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(files_in(answer, "levels"), "set/a.json set/link/a.json set/real/a.json");
  EXPECT_EQ(files_in(answer, "passed_over"), "set/lost set/self set/up");
  EXPECT_EQ(files_in(tercet("playtest set elsewhere --games 1 --json"), "levels"),
            "set/a.json set/real/a.json elsewhere/a.json");
}

TEST_F(FoldersCli, JsonThatIsNoLevelIsPassedOverAloud) {
  write("set/package.json", R"({"name": "game", "version": "1.0.0"})");
  write("set/players.json", std::string(greedy_calibration));
  std::string rows = "level,attempts,wins\n";
  for (const std::string name : {"1", "2", "3", "4", "5"}) {
    write("set/" + name + ".json", std::string(jam_level));
    rows += name + ",10,5\n";
  }
  write("results.csv", rows);
  for (const std::string command : {"check", "playtest --games 1", "tune --win-rate 0.5 --games 9",
                                    "calibrate --games 9 results.csv"}) {
    const Answer answer = tercet(command + " set --json");
    EXPECT_LT(answer.status, 2) << command;
    EXPECT_EQ(files_in(answer, "passed_over"), "set/package.json set/players.json") << command;
    EXPECT_THAT(answer.err, HasSubstr("set/players.json: warning: This is a calibration, not a "
                                      "level, so it was passed over."));
  }
  EXPECT_THAT(tercet("check set").out, HasSubstr("7 levels: 0 errors"));
  expect_refusal("playtest set/package.json", "Unknown key");
  fs::rename(path("set/package.json"), path("elsewhere/a.json"));
  expect_refusal("playtest elsewhere", "The folder has no levels");
}

TEST_F(FoldersCli, ABrokenLevelIsStillAnError) {
  for (const std::string text : {"", R"({"grid": [)", R"({"gird": ["..."]})", R"({"moves": 9})"}) {
    write("set/broken.json", text);
    expect_refusal("playtest set", "set/broken.json:1:");
  }
}

TEST_F(FoldersCli, TuneDoesNotTakeItsOwnResultsForInput) {
  const std::string options =
      " --output set/tuned --win-rate 0.7 --games 300 --tolerance 10% --json";
  EXPECT_EQ(tercet("tune set" + options)["passed_over"], "[]");
  const Answer again = tercet("tune set" + options);
  EXPECT_EQ(again.status, 0);
  EXPECT_EQ(files_in(again, "levels"), "set/a.json set/real/a.json");
  EXPECT_EQ(files_in(again, "passed_over"), "set/tuned");
  EXPECT_EQ(again["warnings"], "[]");

  fs::remove_all(path("set/real"));
  fs::remove_all(path("set/tuned/real"));
  const Answer by_pattern = tercet("tune set/*" + options);
  EXPECT_EQ(files_in(by_pattern, "levels"), "set/a.json");
  EXPECT_EQ(files_in(by_pattern, "passed_over"), "set/tuned/a.json");
}

}  // namespace
}  // namespace tercet
