// A level that loses blank cells still loads, and every command says so.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

using BlankCellsCli = LabCli;

TEST_F(BlankCellsCli, GetOneWarningFromEveryCommandThatLoadsTheLevel) {
  write("blank.json", R"({"colors": 4, "moves": 4, "goals": {"red": 6},
"grid": [".,.,,.,.", "....", "....", "...."]})");
  write("players.csv", "level,attempts,wins\nblank,10,5\n");
  const std::string warning = "blank.json:2:15: warning: grid: Row 1 has a blank cell in column 3.";
  for (const std::string command :
       {"run blank.json --save game.json", "matches blank.json",
        "verify game.json --level blank.json", "playtest blank.json --games 5 --bot all",
        "tune blank.json --win-rate 0.5 --games 20", "calibrate players.csv blank.json"}) {
    const Answer answer = tercet(command + " --json");
    EXPECT_THAT(answer.err, testing::StartsWith(warning)) << command;
    EXPECT_EQ(answer.err.rfind(warning), 0U) << command;
    EXPECT_THAT(answer["errors"], Not(HasSubstr("not JSON"))) << command;
  }
  EXPECT_EQ(tercet("run blank.json").status, 0);
  EXPECT_EQ(tercet("run jam.json").err, "");
}

}  // namespace
}  // namespace tercet
