// What every command's outputs may replace, and where they can go.
#include <sys/stat.h>

#include <map>

#include "cli/terminal_support.hpp"

namespace tercet {
namespace {

using testing::StartsWith;

class OutputsCli : public TerminalCli {
 protected:
  struct Writer {
    std::string command;  // It takes the output's name at its end.
    std::string kind;
    std::string start;  // Of what it writes.
  };

  static constexpr const char* tune = "tune jam.json --win-rate 0.7 --games 300 --tolerance 10%";
  static constexpr const char* generate =
      "generate --win-rate 0.5 --mechanics jelly,rock --size 7x8 --colors 5 --seed 3 --games 1500 "
      "--bot random";

  void SetUp() override {
    TerminalCli::SetUp();
    fs::create_directory(path("set"));
    std::string rows = "level,attempts,wins\n";
    for (int level = 1; level <= 6; ++level) {
      write("set/" + std::to_string(level) + ".json",
            R"({"colors": 5, "moves": 5, "grid": ["......", "......", "......", "......", "......"],
                "goals": {"red": )" +
                std::to_string(3 * level) + "}}");
      rows += std::to_string(level) + ",1000," + std::to_string(1050 - (170 * level)) + "\n";
    }
    write("results.csv", rows);
  }

  static std::vector<Writer> writers() {
    const std::string playtest = "playtest jam.json --games 60 ";
    const std::string replay = "{\n  \"tercet_replay\"";
    return {{playtest + "--report ", "playtest report", "<!doctype html>"},
            {playtest + "--csv ", "playtest table", "\xef\xbb\xbfname,file"},
            {playtest + "--save-win ", "replay", replay},
            {playtest + "--save-loss ", "replay", replay},
            {"run jam.json --save ", "replay", replay},
            {"calibrate results.csv set --games 100 --bot casual --output ", "calibration",
             "{\n  \"tercet_calibration\""},
            {tune + std::string(" --output "), "level", R"({"name": "Jam")"},
            {generate + std::string(" --output "), "level", "{\n  \"tercet\""}};
  }
};

TEST_F(OutputsCli, ReplaceOnlyTheirOwnKindUnlessForced) {
  std::map<std::string, std::string> samples{{"save", R"({"tercet_save": 1})"},
                                             {"table of players' results", read("results.csv")}};
  for (const Writer& writer : writers()) {
    write("old", R"({"tercet_save": 1})");
    ASSERT_EQ(tercet(writer.command + "old --force").status, 0) << writer.command;
    EXPECT_THAT(read("old"), StartsWith(writer.start));
    const Answer again = tercet(writer.command + "old");
    EXPECT_EQ(again.status, 0) << writer.command;
    EXPECT_EQ(again.err, "") << writer.command;
    samples[writer.kind] = read("old");
  }
  for (const Writer& writer : writers()) {
    for (const auto& [kind, text] : samples) {
      if (kind == writer.kind) continue;
      write("old", text);
      expect_refusal(writer.command + "old", "old: error: This file is a " + kind + ", and a " +
                                                 writer.kind + " would replace it.");
      EXPECT_EQ(read("old"), text);
    }
  }
}

TEST_F(OutputsCli, WhoseNameIsForgottenAreRefusedBeforeAnEndlessRun) {
  const std::string level = read("set/1.json");
  const std::string endless = "playtest --games 1000000000000 ";
  for (const std::string flag : {"--report", "--csv", "--save-win", "--save-loss"})
    expect_refusal(endless + flag + " set/*.json", "set/1.json: error: This file is a level");
  EXPECT_EQ(read("set/1.json"), level);
  write("cut.json", R"({"grid": [)");
  expect_refusal(endless + "jam.json --csv cut.json", "This file is a level");
  expect_refusal(endless + "jam.json --csv jam.json --force", "This file is an input");
  write("newer.json", R"({"tercet_replay": 3})");
  expect_refusal(endless + "jam.json --save-win newer.json", "from a newer Tercet");
}

TEST_F(OutputsCli, SayWhenTheyReplaceADifferentLevel) {
  for (const std::string command : {tune, generate}) {
    write("old.json", read("open.json"));
    const Answer answer = tercet(command + " --output old.json --json");
    EXPECT_EQ(answer.status, 0);
    EXPECT_EQ(answer.err, "old.json: warning: This replaced a different level, \"Open\".\n");
    EXPECT_EQ(answer["warnings/0/file"], R"("old.json")");
  }
}

TEST_F(OutputsCli, AskOnATerminalBeforeTheyReplaceADifferentLevel) {
  for (const std::string command : {tune, generate}) {
    for (const std::string reply : {"\n", "no\n", "Y\n"}) {
      write("old.json", read("open.json"));
      start(command + " --output old.json");
      await(R"(old.json holds a different level, "Open".\s+Replace it\? \[y/N\] )");
      type(reply);
      EXPECT_EQ(finish().status, reply == "Y\n" ? 0 : 2);
      EXPECT_EQ(read("old.json") == read("open.json"), reply != "Y\n");
    }
  }
  // First it is forced, and then the level is the same.
  for (const std::string force : {" --force", ""}) {
    start(tune + force + " --output old.json");
    type("n\n");
    EXPECT_EQ(finish().status, 0) << force;
  }
}

TEST_F(OutputsCli, OnStandardOutputHaveItToThemselves) {
  for (const Writer& writer : writers()) {
    fs::remove(path("file"));
    ASSERT_EQ(tercet(writer.command + "file").status, 0);
    for (const std::string name : {"-", "/dev/stdout"}) {
      const Answer answer = tercet(writer.command + name);
      EXPECT_EQ(answer.status, 0) << writer.command;
      EXPECT_EQ(answer.out, read("file")) << writer.command;
      EXPECT_THAT(answer.err, testing::ContainsRegex("Wrote|Saved"));
      expect_refusal(writer.command + name + " --json", "Standard output is taken by --json");
    }
  }
  EXPECT_FALSE(fs::exists(path("-")));
  expect_refusal("playtest jam.json --csv - --report /dev/stdout", "Two outputs");
  expect_refusal("playtest set --save-win -", "cannot all go here");
  expect_refusal("tune set --win-rate 0.5 --output -", "cannot all go here");
}

TEST_F(OutputsCli, GoIntoPipesAndOpenFiles) {
  ASSERT_EQ(tercet("run jam.json --save game.json").status, 0);
  write("log", "before\n");
  EXPECT_EQ(tercet("run jam.json --save /dev/fd/3 3>>log").status, 0);
  EXPECT_EQ(read("log"), "before\n" + read("game.json"));

  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  start("run jam.json --save pipe");
  EXPECT_EQ(read("pipe"), read("game.json"));
  EXPECT_EQ(finish().status, 0);
  EXPECT_EQ(tercet("tune /dev/stdin --win-rate 0.5 --in-place", "cat jam.json |").status, 2);
}

TEST_F(OutputsCli, AreWrittenThroughLinksThatDangle) {
  fs::create_symlink("second", path("set/first"));
  fs::create_symlink("../game.json", path("set/second"));
  expect_refusal("playtest jam.json --csv set/first --report game.json", "Two outputs");
  EXPECT_EQ(tercet("run jam.json --save set/first").status, 0);
  EXPECT_TRUE(fs::is_symlink(path("set/first")) && fs::is_symlink(path("set/second")));
  EXPECT_EQ(tercet("verify game.json").status, 0);

  fs::create_symlink("made", path("folder"));
  EXPECT_EQ(tercet(tune + std::string(" --output folder/")).status, 0);
  EXPECT_THAT(read("made/jam.json"), HasSubstr("stars"));
  fs::create_symlink("loop", path("loop"));
  expect_refusal("run jam.json --save loop", "Too many levels of symbolic links");
}

TEST_F(OutputsCli, KeepTheOwnerOfWhatTheyReplace) {
  if (chown(path("jam.json").c_str(), 1234, 5678) != 0)
    GTEST_SKIP() << "Only root can set this up.";
  ASSERT_EQ(tercet(tune + std::string(" --in-place")).status, 0);
  struct stat status{};
  ASSERT_EQ(stat(path("jam.json").c_str(), &status), 0);
  EXPECT_NE(read("jam.json"), jam_level);
  EXPECT_EQ(status.st_uid, 1234U);
  EXPECT_EQ(status.st_gid, 5678U);
}

}  // namespace
}  // namespace tercet
