// Ctrl-C, sent once the work is seen to be under way.
#include <sys/stat.h>

#include <chrono>
#include <thread>

#include "cli/terminal_support.hpp"
#include "support/repeated.hpp"

namespace tercet {
namespace {

class InterruptCli : public TerminalCli {
 protected:
  Answer interrupt_at(const std::string& progress, const std::string& arguments) {
    start(arguments);
    await(progress);
    press_ctrl_c();
    return finish();
  }

  // While the program waits for the text of the file `pipe`.
  Answer interrupt_reading(const std::string& arguments) {
    fs::remove(path("pipe"));
    EXPECT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
    start(arguments);
    const std::ofstream silent(path("pipe"));
    press_ctrl_c();
    return finish();
  }

  // For work that shows no progress. A busy machine cannot make this return early.
  void await_processor_time(std::chrono::milliseconds wanted) const {
    clockid_t clock{};
    ASSERT_EQ(clock_getcpuclockid(child(), &clock), 0);
    for (timespec used{};
         std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec) < wanted;
         std::this_thread::sleep_for(std::chrono::milliseconds(5)))
      ASSERT_EQ(clock_gettime(clock, &used), 0);
  }

  // Each takes a moment, and then the last takes for ever.
  void write_calibration_set(int quick_levels) const {
    fs::create_directory(path("set"));
    std::string rows = "level,attempts,wins\nslow,100,1\n";
    for (int level = 1; level <= quick_levels; ++level) {
      write("set/" + std::to_string(level) + ".json", std::string(jam_level));
      rows += std::to_string(level) + ",100,50\n";
    }
    write("set/slow.json",
          R"({"colors": 5, "moves": 5000, "goals": {"red": 1000000000}, "grid": [)" +
              test::repeated(R"("........")", 8) + "]}");
    write("results.csv", rows);
  }
};

TEST_F(InterruptCli, PlaytestPrintsAndWritesWhatItHas) {
  const Answer answer = interrupt_at(": [1-9][0-9,]* of",
                                     "playtest jam.json tiny.json --games 1000000000000 --threads "
                                     "2 --csv out.csv --report out.html --json");
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["interrupted"], "true");
  EXPECT_THAT(read("out.csv"), testing::ContainsRegex("[0-9],true,"));
  EXPECT_THAT(read("out.html"), HasSubstr("Interrupted at level 1 of 2"));
  EXPECT_THAT(answer.err, testing::EndsWith("\r\x1b[K"));
  EXPECT_EQ(answer["levels"],
            tercet("playtest jam.json --json --games " + answer["levels/0/games"])["levels"]);
}

TEST_F(InterruptCli, ExperimentsGiveWhatTheyHave) {
  const Answer seeds = interrupt_at("Deal [1-9][0-9]+ of", "seeds jam.json --deals 1000000 --json");
  EXPECT_EQ(seeds.status, 130);
  EXPECT_EQ(seeds["deals/0/games"], "200");

  const Answer compared =
      interrupt_at("Pair 1 of", "compare jam.json tiny.json --games 1000000000000");
  EXPECT_EQ(compared.status, 130);
  EXPECT_THAT(compared.out, HasSubstr("Interrupted with 1 pair still to play"));

  const Answer saved =
      interrupt_at("Saving game", "playtest jam.json --games 100000 --save-games games --json");
  EXPECT_EQ(saved.status, 130);
  EXPECT_EQ(std::to_string(std::distance(fs::directory_iterator(path("games")), {})),
            saved["saved_games"]);

  write("pack.json", R"({"tercet_pack": 1, "levels": ["jam.json"], "curve": [0.99]})");
  const Answer tuned =
      interrupt_at("Checking level 1", "tune pack.json --targets --in-place --games 1000000000000");
  EXPECT_EQ(tuned.status, 130);
  EXPECT_EQ(read("jam.json"), jam_level);
}

TEST_F(InterruptCli, TuneLeavesTheLevelInHandAlone) {
  const Answer answer =
      interrupt_at("trial 1", "tune jam.json --win-rate 0.5 --games 1000000000000 --in-place");
  EXPECT_EQ(answer.status, 130);
  EXPECT_THAT(answer.out, HasSubstr("Interrupted"));
  EXPECT_EQ(read("jam.json"), jam_level);
}

TEST_F(InterruptCli, PlaytestHearsItInTheMiddleOfAGame) {
  const Answer answer = interrupt_at(
      "0 of", "playtest " + fault_level("endless.json") +
                  " --move-cap 1000000 --bot expert --simulations 1000 --threads 2 --json");
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["interrupted"], "true");
  EXPECT_EQ(answer["levels"], "[]");
}

TEST_F(InterruptCli, TuneShowsTheTimeLeftAndGivesTheNearestSoFar) {
  const Answer answer =
      interrupt_at(R"(trial ([2-9]|\d\d), \d+ (s|min|h) to \d+ (s|min|h) left)",
                   "tune " + fault_level("three-colors.json") +
                       " --win-rate 0.5 --games 2000 --threads 1 --output new.json --json");
  EXPECT_EQ(answer.status, 130);
  EXPECT_THAT(answer["unfinished/file"], HasSubstr("three-colors.json"));
  EXPECT_GE(std::stoi(answer["unfinished/goals/red"]), 500);
  EXPECT_FALSE(fs::exists(path("new.json")));
}

TEST_F(InterruptCli, GenerateShowsTheTimeLeft) {
  const Answer answer = interrupt_at(
      R"(design \d+, \d+ days to \d+ days left)",
      "generate --win-rate 0.5 --games 1000000000000 --threads 1 --output new.json --json");
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["interrupted"], "true");
  EXPECT_FALSE(fs::exists(path("new.json")));
}

TEST_F(InterruptCli, CalibrateFitsTheLevelsSoFarAndWritesNothing) {
  const std::string command = "calibrate results.csv set --output players.json --threads 1 --json";
  write_calibration_set(4);
  const Answer unfitted = interrupt_at("level 5 of 5", command);
  EXPECT_EQ(unfitted.status, 130);
  EXPECT_EQ(unfitted["slope"], "null");
  write_calibration_set(5);
  const Answer answer = interrupt_at("level 6 of 6", command);
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["interrupted"], "true");
  EXPECT_EQ(answer["levels/4/file"], R"("set/5.json")");
  EXPECT_THAT(answer["levels"], Not(HasSubstr("slow")));
  EXPECT_EQ(read("players.json"), greedy_calibration);
}

TEST_F(InterruptCli, CheckGivesTheFindingsSoFar) {
  const Answer answer = interrupt_reading("check typo.json pipe tiny.json --json");
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["interrupted"], "true");
  EXPECT_EQ(answer["checked"], "1");
  EXPECT_EQ(answer["errors/0/file"], R"("typo.json")");
}

TEST_F(InterruptCli, EndsACommandThatIsStillReading) {
  for (const std::string command : {"matches pipe", "run pipe", "verify pipe", "playtest pipe",
                                    "tune pipe --win-rate 0.5", "calibrate pipe jam.json"}) {
    const Answer answer = interrupt_reading(command + " --json");
    EXPECT_EQ(answer.status, 130) << command;
    EXPECT_EQ(answer.out, "{\"interrupted\":true}\n") << command;
  }
  EXPECT_THAT(interrupt_reading("run pipe").err,
              HasSubstr("Interrupted before there were results"));
}

TEST_F(InterruptCli, RunShowsThePositionSoFar) {
  start("run open.json $(yes shuffle | head -n 20000)", "");
  await(" 1\\. shuffle");
  press_ctrl_c();
  const Answer answer = finish();
  EXPECT_EQ(answer.status, 130);
  std::smatch played;
  const std::string ending = answer.err.substr(answer.err.find("Hash"));
  ASSERT_TRUE(std::regex_search(ending, played, std::regex("after ([0-9,]+) of 20,000 moves")));
  std::string count = played[1];
  std::erase(count, ',');
  const std::string hash =
      tercet("run open.json --json $(yes shuffle | head -n " + count + ")")["hash"];
  EXPECT_THAT(ending, HasSubstr(hash.substr(1, 16)));
}

TEST_F(InterruptCli, VerifyDoesNotCallAHalfCheckedReplayValid) {
  // Nearly every gem is red, so each shuffle tries for long.
  write("red.json", R"({"colors": {"red": 1000000, "green": 1, "blue": 1}, "grid": [)" +
                        test::repeated(R"("................")", 16) + "]}");
  ASSERT_EQ(tercet("run red.json $(yes shuffle | head -n 600) --save game.json").status, 0);
  start("verify game.json --json");
  await_processor_time(std::chrono::milliseconds(100));
  press_ctrl_c();
  const Answer answer = finish();
  EXPECT_EQ(answer.status, 130);
  EXPECT_EQ(answer["valid"], "false");
  EXPECT_THAT(answer["message"], HasSubstr("of 600 moves, with nothing wrong so far"));
}

TEST_F(InterruptCli, ASecondOneEndsACommandThatCannotPrint) {
  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  write("long.json", R"({"moves": 200000, )" + read("open.json").substr(1));
  start("playtest long.json --games 1 --bot random --json", "pipe");
  std::ifstream unread(path("pipe"));
  ASSERT_EQ(unread.get(), '{');
  press_ctrl_c();
  std::this_thread::sleep_for(std::chrono::milliseconds(500));
  ASSERT_EQ(waitpid(child(), nullptr, WNOHANG), 0);
  press_ctrl_c();
  EXPECT_EQ(finish().status, 130);
}

}  // namespace
}  // namespace tercet
