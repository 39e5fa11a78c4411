#include "cli/support.hpp"
#include "format/replay_log.hpp"
#include "support/repeated.hpp"
#include "tercet/json.hpp"

namespace tercet {
namespace {

class CliCalibrate : public Cli {
 protected:
  static constexpr const char* header = "level,attempts,wins\n";
  static constexpr const char* later_rows =
      "2,900,630\n3,800,400\n4,700,210\n5,600,90\nboss,500,25\n";

  // Six levels, each harder than the one before. The last has an id.
  void SetUp() override {
    Cli::SetUp();
    fs::create_directory(path("set"));
    for (int level = 1; level <= 6; ++level)
      write("set/0" + std::to_string(level) + ".json",
            std::string(level == 6 ? R"({"id": "Boss", )" : "{") +
                R"("colors": 5, "moves": 5, "grid": ["......", "......", "......", "......",
                   "......"], "goals": {"red": )" +
                std::to_string(3 * level) + "}}");
  }

  Answer calibrate(const std::string& csv, const std::string& options = "--bot casual --json") {
    write("results.csv", csv);
    return tercet("calibrate results.csv set --games 100 " + options);
  }
  static std::string with_first_row(const std::string& row) {
    return header + row + '\n' + later_rows;
  }
};

TEST_F(CliCalibrate, MatchesTheLongestIdsWhateverTheOrderOfTheirAccents) {
  const std::string above = test::repeated("\u0301", 200'000, "");
  const std::string below = test::repeated("\u0316", 200'000, "");
  write("set/01.json", R"({"id": "E)" + above + below + R"(", )" + read("set/01.json").substr(1));
  EXPECT_EQ(calibrate(with_first_row("e" + below + above + ",10,9"))["levels/0/file"],
            R"("set/01.json")");
}

// As the game exports them: a tester who plays the first swap in sight, ten times on each level.
class CliExports : public CliCalibrate {
 protected:
  std::vector<Replay> games_of(int tester) {
    std::vector<Replay> games;
    for (int number = 1; number <= 6; ++number) {
      const std::string stem = '0' + std::to_string(number);
      LevelDesign design = read_level(read("set/" + stem + ".json"))->design();
      if (design.id.empty()) design.id = stem;
      const Level level = *Level::create(design);
      for (int seed = 10 * tester; seed < 10 * tester + 10; ++seed) {
        Game game(level, seed);
        std::vector<Move> moves;
        const auto play_on = [&] {
          while (game.status() == Status::playing)
            game.play(moves.emplace_back(game.legal_moves().front()));
        };
        play_on();
        wins[number] += game.status() == Status::won ? 1 : 0;
        if (game.status() == Status::lost) game.play(moves.emplace_back(Move::add_moves(5)));
        play_on();
        games.push_back(record(level, seed, moves));
      }
    }
    return games;
  }

  void SetUp() override {
    CliCalibrate::SetUp();
    fs::create_directory(path("testers"));
    const std::vector<Replay> first = games_of(0);
    write("testers/one.json", *format::extend_replay_log("", std::span(first).first(25)));
    write("testers/one-later.json", *format::extend_replay_log("", first));
    write("testers/two.json", *format::extend_replay_log("", games_of(1)));
  }

  std::map<int, int> wins;
};

TEST_F(CliExports, CountEachGameOnceAndAWinOnBoughtMovesAsALoss) {
  const Answer answer = tercet("calibrate testers set --games 100 --bot random --json");
  for (int number = 1; number <= 6; ++number) {
    const std::string level = "levels/" + std::to_string(number - 1);
    EXPECT_EQ(answer[level + "/attempts"], "20") << answer.out;
    EXPECT_EQ(answer[level + "/wins"], std::to_string(wins[number]));
  }
  EXPECT_EQ(tercet("calibrate testers/two.json set --games 100 --json")["levels/0/attempts"], "10");

  const Answer learned = tercet("learn testers --json");
  EXPECT_EQ(std::stoi(learned["games"]) + std::stoi(learned["held_out_games"]), 120) << learned.out;
}

TEST_F(CliExports, LeaveOutALevelThatHasChangedAndRefuseAGameThatIsNotTrue) {
  std::string level = read("set/01.json");
  write("set/01.json", level.replace(level.find("\"moves\": 5"), 10, "\"moves\": 6"));
  EXPECT_THAT(tercet("calibrate testers set --games 100").err,
              HasSubstr("has changed since it was played, which leaves out 20 games"));
  std::string log = read("testers/two.json");
  write("testers/two.json", log.insert(log.find("\"score\":") + 8, "1"));
  for (const char* command : {"calibrate testers set", "learn testers"}) {
    const Answer answer = tercet(command);
    EXPECT_EQ(answer.status, 2);
    EXPECT_THAT(answer.err, testing::AllOf(HasSubstr("two.json"), HasSubstr("Game 1: ")));
  }
}

TEST_F(CliCalibrate, WritesTheBestBotsFitForOtherCommands) {
  const Answer answer = calibrate(with_first_row("1,1200,1080"), "--output players.json --json");
  ASSERT_EQ(answer.status, 0) << answer.out << answer.err;
  EXPECT_EQ(answer["levels/0/player_win_rate"], "0.9");
  EXPECT_EQ(answer["output"], R"("players.json")");
  EXPECT_EQ(answer["levels/5/level"], R"("boss")");
  EXPECT_EQ(answer["levels/5/file"], R"("set/06.json")");
  for (const std::string bot : {"random", "casual", "greedy"})
    EXPECT_LE(std::stod(answer["held_out_error"]),
              std::stod(answer["held_out_error_by_bot/" + bot]));
  EXPECT_THAT(read("players.json"), HasSubstr("\"slope\": " + answer["slope"]));
  EXPECT_THAT(
      tercet("generate --win-rate 0.5 --bot expert --calibration players.json --output a").err,
      HasSubstr("expert"));

  const std::string text = calibrate(with_first_row("1,1200,1080"), "").out;
  EXPECT_THAT(text, HasSubstr("always guessing the mean"));
  EXPECT_THAT(text, HasSubstr("With so few levels"));
}

TEST_F(CliCalibrate, ReadsWhatSpreadsheetsSave) {
  const std::string expected = calibrate(with_first_row("1,1200,1080")).out;
  for (const std::string& csv : std::vector<std::string>{
           with_first_row("1,1.2e+03,1.0800E3"), with_first_row("1,1200.0,1080.00"),
           with_first_row(R"("1","1,200", "1 080")"),
           std::string("\xef\xbb\xbfWins;Note;Level "
                       "ID;ATTEMPTS\r\n1080,0;\"a;\r\n\"\"b\"\"\";1;1.200,00\r\n;;;\r\n"
                       "630;;2;900\r\n400;;3;800\r\n\r\n210;;4;700\r\n90;;5;600\r\n25;;boss;500"),
           std::string(
               "Week 3\r\rid\t\tattempts\twins\r1\t\t1200\t1080\r2\t\t900\t630\r3\t\t800\t400\r"
               "4\t\t700\t210\r5\t\t600\t90\rboss\t\t500\t25\r")})
    EXPECT_EQ(calibrate(csv).out, expected) << csv;
}

TEST_F(CliCalibrate, NamesTheLineAndValueThatItCannotTrust) {
  for (const auto& [csv, message] : std::vector<std::pair<std::string, std::string>>{
           {with_first_row("1,1.200,1"), ":2:1: error: attempts \"1.200\" could be 1200 or"},
           {with_first_row("1,2000,1.000"), "wins \"1.000\" could be 1000 or"},
           {"id;attempts;wins\n1;1,200;1", "\"1,200\" could be 1200 or"},
           {with_first_row("1,1,200,1080"), ":2:1: error: \"1080\" is under no heading"},
           {with_first_row("\r\n\n1,10,11"), ":4:1: error: 11 wins are more than 10 attempts"},
           {with_first_row("1,10,-1"), "wins \"-1\" is not a count"},
           {with_first_row("1,10.5,1"), "attempts \"10.5\" is not a count"},
           {with_first_row("1,1.25e1,1"), "attempts \"1.25e1\" is not a count"},
           {with_first_row("Caf\xe9,10,1"), ":2:1: error: This is not UTF-8"},
           {with_first_row("1,10"), "wins \"\" is not a count"},
           {with_first_row("06,10,1"), ":7:1: error: \"boss\" is the level of line 2 again"},
           {with_first_row("\"1,10,1"), ":2:1: error: A quote is misplaced"},
           {"level,attempts,wins,Wins\n", "Two columns"},
           {later_rows, "No row names the columns"},
           {std::string("\xff\xfei\0d\0", 6), "not UTF-8"},
           {std::string(header) + "1,10,5\n", "Too few levels"}}) {
    const Answer answer = calibrate(csv);
    EXPECT_EQ(answer.status, 2) << csv;
    EXPECT_THAT(answer.err, HasSubstr(message));
  }
}

TEST_F(CliCalibrate, ReportsWhatItLeavesOut) {
  write("set/extra.json", read("tiny.json"));
  write("set/open.json", read("open.json"));
  const Answer answer = calibrate(with_first_row("1,0,0\nTotal,9,9\nopen,5,5"));
  EXPECT_THAT(answer["warnings/0"], HasSubstr("has no attempts"));
  EXPECT_THAT(answer["warnings/1"], HasSubstr("Total"));
  EXPECT_THAT(answer["warnings/2"], HasSubstr("extra.json"));
  EXPECT_THAT(answer["warnings/3"], HasSubstr("no goals"));
  EXPECT_THAT(answer.err, HasSubstr("results.csv:3:1: warning: No level has"));
}

TEST_F(CliCalibrate, MatchesAnIdHoweverItsAccentsAreWritten) {
  fs::rename(path("set/01.json"), path("set/e\u0301te\u0301 1.JSON"));
  for (const std::string id : {"\u00e9t\u00e9 1", "\u00c9T\u00c9\u00a01", "e\u0301te\u0301 1"}) {
    const Answer answer = calibrate(with_first_row(id + ",1200,1080"));
    EXPECT_EQ(answer["warnings"], "[]") << id;
    EXPECT_EQ(answer["levels/5/wins"], "1080") << id;
  }
}

TEST_F(CliCalibrate, RefusesAnIdThatTwoLevelsHave) {
  write("set/copy.json", read("set/06.json"));
  EXPECT_THAT(calibrate(with_first_row("1,10,9")).err,
              HasSubstr("could be set/06.json or set/copy.json"));
}

TEST_F(CliCalibrate, WritesNothingUselessAndReplacesNoInput) {
  const std::string reversed = std::string(header) + "1,99,5\n2,99,20\n3,99,40\n4,99,60\n5,99,80\n";
  const Answer answer = calibrate(reversed, "--output players.json");
  EXPECT_EQ(answer.status, 1);
  EXPECT_THAT(answer.out, HasSubstr("predicts nothing"));
  EXPECT_FALSE(fs::exists(path("players.json")));
  EXPECT_EQ(calibrate(reversed, "--output results.csv").status, 2);
  EXPECT_EQ(read("results.csv"), reversed);
}

}  // namespace
}  // namespace tercet
