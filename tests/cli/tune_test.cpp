// `tercet tune`, with few games and a tolerance to match.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

class TuneCli : public LabCli {
 protected:
  Answer tune(const std::string& arguments) const {
    return tercet("tune " + arguments + " --games 300 --tolerance 10%");
  }
  void write_set() const {
    fs::create_directories(path("set/late"));
    for (const std::string name : {"9.json", "10.json", "late/1.json"})
      write("set/" + name, std::string(jam_level));
  }
};

std::string commented_level(const std::string& moves, const std::string& red,
                            const std::string& stars) {
  return "\xef\xbb\xbf// Crème.\r\n{\r\n\t\"Moves\":  " + moves +
         ", // \"moves\": 1\r\n\t\"Goals\":  { \"RED\": /* few */ " + red + " },\r\n" +
         (stars.empty() ? "" : "\t\"Stars\":  " + stars + ",\r\n") +
         "\t\"Colors\": 4, \"Rules\": {\"specials\": []},\r\n\t\"Grid\":   [\".....\", \".....\", "
         "\".....\", \".....\"]\r\n}";
}

TEST_F(TuneCli, ChangesOnlyTheValuesAndKeepsPermissions) {
  const auto permissions = fs::perms::owner_all | fs::perms::group_read;
  write("mine.json", commented_level("20", "15", ""));
  fs::permissions(path("mine.json"), permissions);
  const Answer answer = tune("mine.json --win-rate 50% --in-place --json");
  ASSERT_EQ(answer.status, 0) << answer.out;
  EXPECT_NE(answer["moves"], answer["before/moves"]);
  EXPECT_EQ(answer["levels/0/moves"], answer["moves"]);
  const std::string stars =
      "[" + answer["stars/0"] + ", " + answer["stars/1"] + ", " + answer["stars/2"] + "]";
  EXPECT_EQ(read("mine.json"), commented_level(answer["moves"], answer["goals/red"], stars));
  EXPECT_EQ(fs::status(path("mine.json")).permissions(), permissions);
  EXPECT_EQ(tercet("playtest mine.json --seed 9 --games 300 --expect 35%:65%").status, 0);
}

TEST_F(TuneCli, WritesOnlyWhereItIsTold) {
  const Answer answer = tune("jam.json --win-rate 0.7");
  EXPECT_EQ(answer.status, 0);
  EXPECT_THAT(answer.out, HasSubstr("(was 4)"));
  EXPECT_THAT(answer.out, HasSubstr("Nothing was written"));
  EXPECT_EQ(tune("jam.json --win-rate 0.7 --output one.json --threads 1").status, 0);
  EXPECT_EQ(tune("jam.json --win-rate 0.7 --output three.json --threads 3").status, 0);
  EXPECT_THAT(read("one.json"), HasSubstr("stars"));
  EXPECT_EQ(read("one.json"), read("three.json"));
  EXPECT_EQ(read("jam.json"), jam_level);
}

TEST_F(TuneCli, SaysNoAndWritesNothing) {
  const Answer answer = tune("tiny.json --win-rate 0.5 --output tuned.json --json");
  EXPECT_EQ(answer.status, 1);
  EXPECT_EQ(answer["reached"], "false");
  EXPECT_THAT(answer["note"], HasSubstr("100.0%"));
  const Answer aimless = tune("open.json --win-rate 0.5 --output tuned.json");
  EXPECT_EQ(aimless.status, 1);
  EXPECT_THAT(aimless.out, HasSubstr("without goals"));
  EXPECT_FALSE(fs::exists(path("tuned.json")));
}

TEST_F(TuneCli, GivesEveryLevelTheSameKeys) {
  const Answer answer = tune("jam.json open.json --win-rate 0.7 --json");
  for (const std::string key : {"moves", "goals", "stars", "games", "win_rate", "interval"}) {
    EXPECT_THAT(answer["levels/0/" + key], Not(testing::AnyOf("null", "missing"))) << key;
    EXPECT_EQ(answer["levels/1/" + key], "null") << key;
  }
}

TEST_F(TuneCli, SaysWhenThereAreTooFewGamesToTell) {
  const Answer answer = tercet("tune jam.json --win-rate 0.55 --games 10");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.out, HasSubstr("Raise --games or --tolerance"));
}

TEST_F(TuneCli, SaysWhenTheFloorOfAGoalHeldItBack) {
  const std::string level = fault_level("no-refill.json") + " --win-rate 0.5";
  const Answer held = tune(level + " --json");
  EXPECT_EQ(held.status, 1);
  EXPECT_EQ(held["held_back"], "true");
  EXPECT_EQ(held["goals/red"], "100");
  const std::string text = tercet("tune " + level + " --games 100").out;
  EXPECT_THAT(text, testing::AllOf(HasSubstr("dead board"), HasSubstr("below 25.0% of its count"),
                                   HasSubstr("--goal-floor"), Not(HasSubstr("Raise --games"))));
  const Answer free = tune(level + " --goal-floor 0 --json");
  EXPECT_EQ(free.status, 0);
  EXPECT_EQ(free["held_back"], "false");
  EXPECT_LT(std::stoi(free["goals/red"]), 10);
}

TEST_F(TuneCli, StretchesACurveOverAFolder) {
  write_set();
  const Answer answer = tune("set --curve 0.8,40% --output tuned/new --json");
  ASSERT_EQ(answer.status, 0) << answer.out;
  EXPECT_EQ(answer["levels/0/target"], "0.8");
  EXPECT_EQ(answer["levels/1/target"], "0.6");
  EXPECT_EQ(answer["levels/1/output"], R"("tuned/new/10.json")");
  EXPECT_NEAR(std::stod(answer["levels/2/win_rate"]), 0.4, 0.1);
  EXPECT_EQ(tercet("run tuned/new/late/1.json --json")["moves_left"], answer["levels/2/moves"]);
}

TEST_F(TuneCli, OneMissDoesNotHoldBackTheOtherLevels) {
  const std::string tiny = read("tiny.json");
  const Answer answer = tune("tiny.json jam.json --curve 0.5,0.7 --in-place");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.out, HasSubstr("Reached 1 of 2 targets"));
  EXPECT_EQ(read("tiny.json"), tiny);
  EXPECT_NE(read("jam.json"), jam_level);
}

TEST_F(TuneCli, AimsAtPlayersWithACalibration) {
  const Answer answer = tercet(
      "tune jam.json --win-rate 0.5 --calibration players.json --games 3000 --tolerance 10% "
      "--json");
  EXPECT_EQ(answer["bot"], R"("greedy")");
  EXPECT_NEAR(std::stod(answer["predicted_win_rate"]), 0.5, 0.1);
  EXPECT_GT(std::stod(answer["win_rate"]), 0.63);
}

TEST_F(TuneCli, RefusesBadUsageBeforeAnEndlessRun) {
  write_set();
  const std::string endless = "tune --games 1000000000000 ";
  expect_refusal(endless + "jam.json", "either --win-rate or --curve");
  expect_refusal(endless + "jam.json --win-rate 1 --curve 1", "either --win-rate or --curve");
  expect_refusal(endless + "jam.json --win-rate 50", "write 50% or 0.5");
  expect_refusal(endless + "jam.json --win-rate 1 --output a --in-place", "not both");
  expect_refusal(endless + "jam.json --win-rate 1 --output absent/a.json", "No such file");
  expect_refusal(endless + "jam.json --win-rate 1 --calibration players.json --bot expert",
                 "for the greedy bot");
  expect_refusal(endless + "set --curve 1,1,1,1", "4 rates for only 3 levels");
  expect_refusal(endless + "set --curve 1 --output jam.json", "Not a directory");
  expect_refusal(endless + "set set/late --curve 1 --in-place", "Two outputs");
}

}  // namespace
}  // namespace tercet
