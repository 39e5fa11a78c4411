// --set, --deal, boosters and `seeds`.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

using ExperimentsCli = LabCli;

TEST_F(ExperimentsCli, SetGivesARowForEachValueAndLeavesTheFile) {
  const Answer answer =
      tercet("playtest --set moves=3..4 --set goals.red=6,60 jam.json --json --csv out.csv");
  EXPECT_EQ(answer["levels/1/set"], R"({"moves":3,"goals.red":60})");
  EXPECT_EQ(answer["levels/1/moves"], "3");
  EXPECT_EQ(answer["levels/2/wins"], tercet("playtest jam.json --json")["levels/0/wins"]);
  EXPECT_THAT(read("out.csv"), HasSubstr(R"("moves=4 goals.red=60")"));
  EXPECT_EQ(read("jam.json"), jam_level);
  tercet("playtest jam.json --set moves=3,4 --save-win win.json");
  EXPECT_THAT(read("win-jam-moves-3.json"), HasSubstr("\"moves\": 3"));
}

TEST_F(ExperimentsCli, SetNeverDoesNothingInSilence) {
  write("safe.json", R"({"pieces": {"safe": {}}, "moves": 2, "grid": [". safe"]})");
  EXPECT_THAT(tercet("playtest jam.json safe.json --games 1 --set pieces.safe.layers=2,3").err,
              HasSubstr("It changes nothing in 1 of 2 levels"));
  expect_refusal("playtest jam.json safe.json --set pieces.saef.layers=2", "There is no \"saef\"");
  expect_refusal("playtest jam.json --set moves=0,5", "not 0. (With --set moves=0.)");
  expect_refusal("playtest jam.json --set moves", "--set: Expected KEY=VALUE");
  expect_refusal("hint jam.json --set moves=1,2", "one value for each key");
}

TEST_F(ExperimentsCli, AidsAreReportedBesideThePlainRate) {
  const std::string aids = "playtest jam.json --boosters hammer=2,switch --start-with bomb ";
  const Answer answer = tercet(aids + "--json --save-win win.json --report out.html");
  const Answer plain = tercet("playtest jam.json --json");
  EXPECT_EQ(answer["boosters"], R"({"hammer":2,"switch":1})");
  EXPECT_EQ(answer["levels/0/unaided/wins"], plain["levels/0/wins"]);
  EXPECT_EQ(answer["levels/0/unaided/saved_by_more_moves"], plain["levels/0/saved_by_more_moves"]);
  EXPECT_DOUBLE_EQ(
      std::stod(plain["levels/0/saved_by_more_moves"]),
      std::stod(plain["levels/0/near_misses"]) / (1000 - std::stod(plain["levels/0/wins"])));
  EXPECT_GT(std::stoi(answer["levels/0/wins"]), std::stoi(plain["levels/0/wins"]) + 100);
  EXPECT_THAT(read("win.json"), HasSubstr("place:"));
  EXPECT_EQ(tercet("verify win.json").status, 0);
  EXPECT_THAT(read("out.html"), HasSubstr("so the aids add"));
  EXPECT_EQ(tercet("playtest jam.json --json --extra-moves 2")["levels/0/saved_by_more_moves"],
            "null");
  expect_refusal("playtest jam.json --boosters hamer", "Did you mean \"hammer\"");
  expect_refusal("playtest jam.json --boosters hammer=many", "a whole number from 0 to 99");
  expect_refusal("playtest jam.json --start-with crate", "There is no special \"crate\"");
}

TEST_F(ExperimentsCli, SeedsAreRankedByTheGamesOfDeal) {
  const std::string seeds = "seeds jam.json --deals 30 --games 50 --count 2 --json ";
  const Answer answer = tercet(seeds + "--range 20%:70%");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(answer["deals/0/wins"], tercet("playtest jam.json --games 50 --json --deal " +
                                           answer["deals/0/seed"])["levels/0/wins"]);
  EXPECT_GT(std::stoi(answer["deals/0/wins"]), std::stoi(answer["deals/29/wins"]) + 20);
  EXPECT_GT(std::stod(answer["explained"]), 0.05);
  EXPECT_EQ(answer["seeds/1/wins"],
            tercet("playtest jam.json --first-game 50 --games 2000 --json --deal " +
                   answer["seeds/1/seed"])["levels/0/wins"]);
  EXPECT_EQ(tercet(seeds + "--range 20%:70% --threads 1").out, answer.out);
  EXPECT_EQ(tercet(seeds + "--range 0.9:1 --set goals.red=900").status, 1);
  expect_refusal("seeds open.json", "no goals");
}

}  // namespace
}  // namespace tercet
