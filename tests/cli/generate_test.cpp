#include "cli/support.hpp"

namespace tercet {
namespace {

TEST_F(Cli, GenerateWritesALevelThatPassesCheck) {
  const Answer answer = tercet(
      "generate --win-rate 50% --mechanics 'Jelly, rock' --size 7X8 --colors 5 --seed 3 "
      "--games 1500 --bot random --output new.json --json");
  ASSERT_EQ(answer.status, 0) << answer.out << answer.err;
  EXPECT_NEAR(std::stod(answer["win_rate"]), 0.5, 0.02);
  EXPECT_EQ(answer["output"], R"("new.json")");
  EXPECT_EQ(answer["goals/jelly"], R"("all")");
  EXPECT_EQ(answer["goals/rock"], R"("all")");
  EXPECT_THAT(read("new.json"), HasSubstr("\"moves\": " + answer["moves"]));
  EXPECT_EQ(tercet("check new.json").out, "1 level: 0 errors, 0 warnings.\n");
}

TEST_F(Cli, GenerateExtendsARulebookFromTheOutputsFolder) {
  fs::create_directories(path("levels/first"));
  const std::string rulebook = R"({"rules": {"play": "groups"},
      "specials": {"broom": {"made_by": [5], "does": [{"blast": {"rows": 1}}]}}})";
  write("rules.json", rulebook);
  const std::string command = "generate --win-rate 0.5 --games 1000 --extends rules.json --output ";
  const Answer answer = tercet(command + "levels/first/new.json --json");
  ASSERT_EQ(answer.status, 0) << answer.out << answer.err;
  EXPECT_NE(answer["goals/broom"], "missing");
  EXPECT_THAT(read("levels/first/new.json"), HasSubstr(R"("extends": "../../rules.json")"));
  EXPECT_THAT(read("levels/first/new.json"), Not(HasSubstr("made_by")));
  EXPECT_EQ(tercet("check levels").out, "1 level: 0 errors, 0 warnings.\n");
  EXPECT_EQ(tercet("playtest levels --expect 0.4:0.6").status, 0);

  EXPECT_EQ(tercet(command + "rules.json --force").status, 2);
  EXPECT_EQ(read("rules.json"), rulebook);
}

TEST_F(Cli, GenerateLeavesTheFileAloneWhenItCannot) {
  write("players.json",
        R"({"tercet_calibration": 1, "bot": "greedy", "intercept": 0, "slope": 0})");
  write("new.json", "mine");
  const Answer answer =
      tercet("generate --win-rate 0.9 --calibration players.json --output new.json --json");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer["note"], HasSubstr("only win rates from 50.0% to 50.0%"));
  for (const char* key : {"name", "moves", "win_rate", "predicted_win_rate", "output"})
    EXPECT_EQ(answer[key], "null") << key;
  EXPECT_EQ(read("new.json"), "mine");
}

TEST_F(Cli, GenerateNamesTheFusesThatItsGamesAreLostTo) {
  const Answer answer = tercet(
      "generate --win-rate 0.99 --bot random --mechanics fuse,jelly --colors 7 --games 300 "
      "--output new.json");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.out, HasSubstr("most games were lost to a fuse"));
}

TEST_F(Cli, GenerateNamesWhatIsWrongWithItsOptions) {
  write("players.json",
        R"({"tercet_calibration": 1, "bot": "greedy", "intercept": 0, "slope": 1})");
  write("newer.json", R"({"tercet_calibration": 99})");
  write("falling.json",
        R"({"tercet_calibration": 1, "bot": "greedy", "intercept": 0, "slope": -1})");
  for (const auto& [options, message] :
       {std::pair{"--mechanics jelly,carte", "Unknown mechanic \"carte\""},
        {"--extends absent.json", "absent.json"},
        {"--extends tiny.json", "tiny.json:1:1: error: This is a level, not a rulebook."},
        {"--size 9", "--size takes two numbers"},
        {"--size 4x9", "from 5 to 16"},
        {"--colors 3", "from 4 to 8"},
        {"--calibration players.json --bot casual", "greedy"},
        {"--calibration tiny.json", "not a calibration"},
        {"--calibration newer.json", "version"},
        {"--calibration falling.json", "a number from 0 to 1000"}}) {
    const Answer answer =
        tercet(std::string("generate --win-rate 0.5 --output new.json ") + options);
    EXPECT_EQ(answer.status, 2) << options;
    EXPECT_THAT(answer.err, HasSubstr(message));
  }
  EXPECT_FALSE(fs::exists(path("new.json")));
}

}  // namespace
}  // namespace tercet
