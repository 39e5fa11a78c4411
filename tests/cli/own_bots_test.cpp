// Bot files, `hint`, `learn` and cohorts.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

using OwnBotsCli = LabCli;

TEST_F(OwnBotsCli, AFileWorksWhereverANameDoes) {
  write("keen.json", R"({"tercet_bot": 1, "like": "greedy"})");
  for (const auto& [command, key] : std::vector<std::pair<std::string, std::string>>{
           {"playtest jam.json", "levels/0/wins_by_move"},
           {"tune jam.json --win-rate 0.5 --games 200 --tolerance 20%", "win_rate"},
           {"generate --win-rate 0.5 --size 5x5 --games 1000 --output new.json", "win_rate"},
           {"seeds jam.json --deals 5", "deals"},
           {"compare jam.json tiny.json", "changed/0/before"},
           {"hint jam.json", "moves"}}) {
    const Answer own = tercet(command + " --json --bot keen.json");
    EXPECT_THAT(own.out, HasSubstr(R"("bot":"keen")")) << command;
    EXPECT_EQ(own[key], tercet(command + " --json --bot greedy")[key]) << command;
    EXPECT_NE(own[key], "missing") << command;
  }
  EXPECT_THAT(tercet("playtest jam.json --bot all --games 1").out, Not(HasSubstr("skilled")));
  expect_refusal("playtest jam.json --bot missing.json", "missing.json: error: Cannot read");
  expect_refusal("playtest jam.json --bot tiny.json", "This is a level, not a bot");
  expect_refusal("playtest jam.json --bot keen.json --csv keen.json --force", "is an input");
}

TEST_F(OwnBotsCli, ABotsNameStaysText) {
  write("odd.json", R"({"tercet_bot": 1, "name": "=<b>../\u001b"})");
  const Answer answer = tercet(
      "playtest jam.json tiny.json --games 50 --bot odd.json,casual --report out.html "
      "--csv out.csv --save-win win.json");
  EXPECT_EQ(answer.status, 0);
  EXPECT_THAT(answer.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(read("out.html"), Not(HasSubstr("<b>..")));
  EXPECT_THAT(read("out.csv"), HasSubstr("\"'=<b>"));
  EXPECT_TRUE(fs::exists(path("win-jam---b-----.json")));
}

TEST_F(OwnBotsCli, HintRanksThePositionAfterTheMoves) {
  EXPECT_EQ(tercet("hint tiny.json --json")["moves"], R"(["b1-b2"])");
  EXPECT_THAT(tercet("hint tiny.json").out,
              HasSubstr("skilled bot sees them, the best first:\n  1. b1-b2"));
  EXPECT_EQ(tercet("hint tiny.json b1-b2 --json")["moves"], "[]");
  EXPECT_THAT(tercet("hint tiny.json b1-b2").out,
              HasSubstr("The game has ended: all goals are met"));
  expect_refusal("hint tiny.json a1-a2", "move 1: a1-a2 is refused: it matches nothing");
}

TEST_F(OwnBotsCli, LearnReadsWhatSaveGamesWrites) {
  const Answer saved =
      tercet("playtest jam.json --games 20 --first-game 5 --save-games games/new --json");
  EXPECT_EQ(saved["saved_games"], "20");
  EXPECT_EQ(tercet("verify games/new/jam-24.json --level jam.json").status, 0);
  fs::copy(path("jam.json"), path("games"));
  for (int time = 0; time < 2; ++time) {
    const Answer learned =
        tercet("learn games games/new/jam-5.json --output games/testers.json --json");
    EXPECT_EQ(learned.status, 0);
    EXPECT_EQ(learned["held_out_games"], "4");
    EXPECT_THAT(learned.err, HasSubstr("This is a level, not a replay"));
  }
  EXPECT_EQ(tercet("playtest jam.json --games 1 --bot games/testers.json --json")["levels/0/bot"],
            R"("testers")");

  expect_refusal("learn games --output jam.json", "This file is a level");
  expect_refusal("learn games --output games/new/jam-5.json --force", "is an input");
  expect_refusal("learn games/new/jam-5.json", "Too few games");
  expect_refusal("learn jam.json", "This is a level, not a replay");
  expect_refusal("playtest jam.json --save-games tiny.json", "Give the name of a folder");
  expect_refusal("playtest jam.json --precision 1% --save-games games", "limit of 100,000");
  fs::copy(path("tiny.json"), path("games/jam-7.json"));
  expect_refusal("playtest jam.json --games 9 --save-games games",
                 "jam-7.json: error: This file is a level");
  EXPECT_FALSE(fs::exists(path("games/jam-0.json")));
}

TEST_F(OwnBotsCli, CalibrateFitsEachCohort) {
  fs::create_directory(path("set"));
  write("keen.json", R"({"tercet_bot": 1, "like": "greedy"})");
  std::string rows = "Level,Spend Group,attempts,wins\n1,rare,10,5\n";
  for (int level = 1; level <= 8; ++level) {
    const std::string id = std::to_string(level);
    write("set/" + id + ".json",
          R"({"colors": 5, "moves": 6, "grid": ["......", "......", "......", "......"],
      "goals": {"red": )" +
              std::to_string(4 + (2 * level)) + "}}");
    const int wins =
        std::stoi(tercet("playtest --bot greedy --json set/" + id + ".json")["levels/0/wins"]);
    rows += id + ",Payers,1000," + std::to_string(wins) + '\n';
    rows += id + ",new,1000," + std::to_string(wins * wins / 1500) + '\n';
  }
  write("results.csv", rows);
  expect_refusal("calibrate results.csv set", "is the level of line 2 again");
  expect_refusal("calibrate results.csv set --cohort-column spend",
                 "No column is called \"spend\"");
  const Answer fitted = tercet(
      "calibrate results.csv set --cohort-column 'spend group' --bot keen.json --output out.json "
      "--json");
  EXPECT_EQ(fitted["cohorts/0/name"], R"("Payers")");
  EXPECT_NEAR(std::stod(fitted["cohorts/0/slope"]), 1, 0.1);
  EXPECT_EQ(fitted["levels/0/attempts"], "2010");
  EXPECT_THAT(fitted.err, HasSubstr("The cohort \"rare\" has results for 1 level"));
  EXPECT_THAT(read("out.json"), HasSubstr("\"tercet_calibration\": 2"));

  const auto predicted = [&](const std::string& cohort) {
    const Answer answer = tercet("playtest set/4.json --json --calibration out.json " + cohort);
    EXPECT_EQ(answer["levels/0/bot"], R"("keen")");
    return std::stod(answer["levels/0/predicted_win_rate"]);
  };
  EXPECT_GT(predicted("--cohort payers"), predicted("") + 0.05);
  EXPECT_LT(predicted("--cohort new"), predicted("") - 0.05);
  expect_refusal("playtest jam.json --calibration out.json --cohort payer", "Use Payers or new");
  expect_refusal("playtest jam.json --cohort new", "needs a calibration");
}

}  // namespace
}  // namespace tercet
