// What `tercet playtest` prints.
#include "cli/lab_support.hpp"

namespace tercet {
namespace {

using PlaytestCli = LabCli;

TEST_F(PlaytestCli, ResultsDoNotDependOnThreads) {
  const std::string command =
      "playtest jam.json open.json --bot all --games 40 --simulations 3 --move-cap 2 --json";
  const Answer answer = tercet(command + " --threads 1");
  EXPECT_EQ(answer["levels"], tercet(command + " --threads 3")["levels"]);
  EXPECT_NE(answer["levels"], tercet(command + " --seed 1")["levels"]);
  EXPECT_EQ(answer["levels/3/bot"], R"("expert")");
  EXPECT_EQ(answer["levels/4/name"], R"("Open")");
  EXPECT_EQ(answer["levels/4/moves_played"], "80");
}

TEST_F(PlaytestCli, GivesTheKnownFiguresOfAForcedWin) {
  const Answer answer = tercet("playtest tiny.json --games 50 --extra-moves 1 --json");
  const std::vector<std::pair<std::string, std::string>> figures{
      {"name", R"("tiny")"},
      {"bot", R"("casual")"},
      {"wins", "50"},
      {"win_rate", "1"},
      {"interval/1", "1"},
      {"attempts_per_win", "1"},
      {"best_5_percent_moves", "1"},
      {"win_rate_by_moves", "[0,1,1,1,1]"},
      {"wins_by_move", "[0,50,0,0,0]"},
      {"moves_played", "50"},
      {"mean_legal", "1"},
      {"mean_cleared", "3"},
      {"mean_steps", "1"},
      {"scores/p50", "60"},
      {"goals/0/failed", "0"},
      {"jelly_left", "[[0,0,0],[0,0,0]]"}};
  for (const auto& [key, value] : figures) EXPECT_EQ(answer["levels/0/" + key], value) << key;
}

TEST_F(PlaytestCli, SaysWhatLosesAndWhere) {
  write("dry.json", R"({"goals": {"red": 5, "jelly": "all"}, "moves": 3, "grid": ["r g r", "b r #"],
    "jelly": ["1 . .", "1 . #"], "rules": {"refill": false, "no_moves": "end"}})");
  const Answer answer = tercet("playtest dry.json --games 20 --json");
  EXPECT_EQ(answer["levels/0/goals/0"],
            R"({"goal":"red","failed":20,"missing":40,"mean_missing":2})");
  EXPECT_EQ(answer["levels/0/jelly_left"], "[[0,0,0],[20,0,0]]");
  EXPECT_EQ(answer["levels/0/attempts_per_win"], "null");

  const Answer text = tercet("playtest dry.json --games 20");
  EXPECT_THAT(text.out, HasSubstr("Unmet goal   red in 100.0% of games, 2.0 short on average\n"));
  EXPECT_THAT(text.out, HasSubstr("Stuck        100.0% of games"));
  EXPECT_THAT(text.out, HasSubstr("       a   b   c\n   1   .   .   .\n   2 100   .\n"));
  EXPECT_EQ(text.err, "") << "Progress is for terminals only.";
}

TEST_F(PlaytestCli, ComparesBotsByScoreWhereThereAreNoGoals) {
  write("free.json", R"({"moves": 1, "grid": ["r g r", "b r #"], "rules": {"refill": false}})");
  const std::string out = tercet("playtest free.json --bot all --games 5").out;
  EXPECT_THAT(out, HasSubstr("Median score"));
  EXPECT_THAT(out, HasSubstr("expert  no goals            60"));
  write("other.json", read("free.json"));
  tercet("playtest free.json other.json --games 5 --report free.html");
  EXPECT_THAT(read("free.html"), HasSubstr("<td>median score 60</td>"));
}

TEST_F(PlaytestCli, SplitRunsAddUp) {
  const std::string command = "playtest jam.json --seed 7 --json --games ";
  const Answer whole = tercet(command + "100");
  const Answer first = tercet(command + "37");
  const Answer second = tercet(command + "63 --first-game 37");
  for (const std::string key :
       {"games", "wins", "near_misses", "moves_played", "legal_swaps", "cleared", "steps",
        "wins_by_move/4", "goals/0/failed", "goals/0/missing", "jelly_left/4/1"}) {
    const auto count = [&](const Answer& answer) { return std::stoi(answer["levels/0/" + key]); };
    EXPECT_GT(count(second), 0) << key;
    EXPECT_EQ(count(first) + count(second), count(whole)) << key;
  }
}

TEST_F(PlaytestCli, PrecisionDecidesTheGamesUpToTheirBound) {
  const Answer answer = tercet("playtest tiny.json --precision 0.1% --json");
  EXPECT_GT(std::stoi(answer["levels/0/games"]), 1000);
  EXPECT_GE(std::stod(answer["levels/0/interval/0"]), 0.998);
  EXPECT_THAT(tercet("playtest tiny.json --precision 0.1% --games 150").out,
              HasSubstr("150 games by the casual bot, seed 0, too few for the precision asked"));
}

TEST_F(PlaytestCli, AFolderGivesOneTableInTheOrderOfNames) {
  fs::create_directories(path("set/more"));
  for (const std::string name : {"10.json", "9.json", "more/1.JSON"})
    write("set/" + name, read("tiny.json"));
  write("set/notes.txt", "not a level");
  write("set/.hidden.json", "not a level");
  EXPECT_THAT(
      tercet("playtest set --games 50").out,
      testing::StartsWith("Level  Moves  Win rate  +/-  Attempts  Best 5%  Near  File\n"
                          "9          3    100.0%  3.6       1.0        1    0%  9.json\n"
                          "10         3    100.0%  3.6       1.0        1    0%  10.json\n"
                          "1          3    100.0%  3.6       1.0        1    0%  more/1.JSON\n"));
  EXPECT_THAT(tercet("playtest set --games 50 --extra-moves 4").out, HasSubstr("   -  9.json"))
      << "Near misses take five extra moves to count.";
  EXPECT_THAT(tercet("playtest set --games 50 --details").out,
              HasSubstr("10 (set/10.json), casual bot\n  Won"));
}

TEST_F(PlaytestCli, TheTableAlignsWideLettersAndLooseAccents) {
  for (const std::string name : {"e\u0301te\u0301", "雪", "\xe9"})
    write(name + ".json", read("tiny.json"));
  const std::string table = tercet("playtest e\u0301te\u0301.json 雪.json \xe9.json --games 5").out;
  for (const std::string start : {"e\u0301te\u0301  ", "雪   ", "\xe9    "})
    EXPECT_THAT(table, HasSubstr('\n' + start + "      3  "));
}

TEST_F(PlaytestCli, ExpectNamesTheLevelsOutside) {
  const std::string command = "playtest jam.json tiny.json --games 60 --expect ";
  EXPECT_EQ(tercet(command + "0.01:1").status, 0);
  const Answer answer = tercet(command + "1%:99%");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.out, HasSubstr("tiny.json: tiny is too easy: 100.0% for the casual bot"));
  EXPECT_THAT(answer.out, Not(HasSubstr("jam.json:")));
  EXPECT_EQ(tercet(command + "0.99:1 --json")["outside"],
            R"([{"name":"Jam","file":"jam.json","id":null,"bot":"casual","set":{},)"
            R"("chapter":null,"target":null,"target_range":null,"standing":null}])");
}

TEST_F(PlaytestCli, ACalibrationSetsTheBotAndSpeaksOfPlayers) {
  const std::string command = "playtest jam.json --games 60 --calibration players.json";
  const Answer answer = tercet(command + " --json --csv out.csv --report out.html");
  EXPECT_EQ(answer["levels/0/bot"], R"("greedy")");
  const double bot = std::stod(answer["levels/0/win_rate"]);
  const double players = std::stod(answer["levels/0/predicted_win_rate"]);
  EXPECT_NEAR(players, bot / (bot + (2.718 * (1 - bot))), 0.01);
  EXPECT_THAT(read("out.csv"), HasSubstr("," + std::to_string(players).substr(0, 4)));
  EXPECT_THAT(read("out.html"), HasSubstr("players, predicted"));

  const Answer judged = tercet(command + " --expect 0:" + std::to_string((bot + players) / 2));
  EXPECT_EQ(judged.status, 0);
  EXPECT_THAT(judged.out, HasSubstr("  Players  "));
  expect_refusal(command + " --bot casual", "This calibration is for the greedy bot");
}

TEST_F(PlaytestCli, RefusesBadUsageWithItsCause) {
  fs::create_directory(path("empty"));
  expect_refusal("playtest empty", "The folder has no levels");
  expect_refusal("playtest absent.json typo.json", "carte");
  expect_refusal("playtest jam.json --bot casual,", R"(Unknown bot "". Use random, casual)");
  expect_refusal("playtest jam.json --expect 30:70", "write 30% or 0.3");
  expect_refusal("playtest jam.json --expect 0.5", "two rates");
  expect_refusal("playtest jam.json --expect 0.7:0.3", "the lower rate first");
  expect_refusal("playtest jam.json --precision 0", "above 0");
  expect_refusal("playtest jam.json --precision nan", "takes a rate");
}

}  // namespace
}  // namespace tercet
