// What docs/limits.md promises, under its cap on memory.
#include "cli/support.hpp"
#include "support/memory_cap.hpp"
#include "support/repeated.hpp"

namespace tercet {
namespace {

using test::MemoryCap;
using test::repeated;

class CliLimits : public Cli {
 protected:
  using Cases = std::vector<std::pair<std::string, std::string>>;

  static std::string level_with(const std::string& keys) {
    return R"({"grid": ["......", "......", "......", "......", "......"], )" + keys + "}";
  }
  static std::string replay_with(const std::string& level, const std::string& moves) {
    return R"({"tercet_replay": 1, "rules_revision": 1, "seed": "0", "level": )" + level +
           R"(, "result": {"score": 0, "status": "playing", "boosters": 0}, "moves": [)" + moves +
           "]}";
  }

  // Each case is the text of the file `big`, and a part of its refusal.
  void expect_refusals(const std::string& command, const Cases& cases) const {
    for (const auto& [text, limit] : cases) {
      write("big", text);
      const Answer answer = tercet(command);
      EXPECT_EQ(answer.status, 2) << limit;
      EXPECT_THAT(answer.err.substr(0, 500), HasSubstr(limit)) << text.substr(0, 100);
    }
  }

  MemoryCap cap;
};

TEST_F(CliLimits, OfALevelAreNamed) {
  const std::string past_256 = "There are 257 entries, and the limit is 256.";
  expect_refusals(
      "run big",
      {
          {level_with(R"("name": ")" + std::string(1 << 20, 'n') + '"'), "limit of 1048576 bytes"},
          {level_with(R"("meta": )" + std::string(64, '[') + std::string(64, ']')), "limit of 64"},
          {std::string(1'000'000, '['), "limit of 64"},
          {R"({"grid": [")" + std::string(1'000'000, '.') + "\"]}", "the limit is 16"},
          {R"({"grid": [)" + repeated(R"(".")", 300) + "]}", "A board has 1 to 16"},
          {level_with(repeated(R"("key$": 1)", 256)), past_256},
          {level_with(R"("exits": ")" + repeated("a1", 300'000) + '"'), "the limit is 256"},
          {level_with(R"("portals": [)" + repeated(R"(["a1", "b1"])", 257) + "]"), past_256},
          {level_with(R"("conveyors": [)" + repeated("[]", 257) + "]"), past_256},
          {level_with(R"("conveyors": [[)" + repeated(R"("a1")", 257) + "]]"), past_256},
          {level_with(R"("spawners": [)" + repeated("{}", 258) + "]"), "the limit is 257"},
          {level_with(R"("spawners": [{"queue": ")" + repeated("zz", 300'000) + "\"}]"),
           "the limit is 255"},
          {level_with(R"("spawners": [{"weights": {)" + repeated(R"("z$": 1)", 256) + "}}]"),
           "the limit is 255"},
          {level_with(R"("spawners": [{"caps": {)" + repeated(R"("z$": 1)", 257) + "}}]"),
           past_256},
          {level_with(R"("goals": {)" + repeated(R"("z$": 1)", 17) + "}"), "the limit is 16"},
          {level_with(R"("pieces": {)" + repeated(R"("p$p": {})", 65) + "}"), "the limit is 64"},
          {level_with(R"("pieces": {")" + std::string(33, 'p') + "\": {}}"), "limit of 32 letters"},
          {level_with(R"("moves": 1000001)"), "from 1 to 1000000,"},
      });
}

TEST_F(CliLimits, OfALevelCanBeReached) {
  const std::string level =
      level_with(R"("meta": )" + std::string(63, '[') + std::string(63, ']') + R"(, "exits": ")" +
                 repeated("a1", 256) + R"(", "pieces": {")" + std::string(32, 'p') +
                 R"(": {}}, "spawners": [{"queue": ")" + repeated("r g b", 85) + "\"}]");
  write("big", level + std::string((1 << 20) - level.size(), ' '));
  const Answer answer = tercet("run big");
  EXPECT_EQ(answer.status, 0) << answer.err;
}

TEST_F(CliLimits, KeepALevelToAHundredErrors) {
  const std::string spawner = R"({"queue": ")" + repeated("zz", 255) + "\"}";
  write("big", level_with(R"("spawners": [)" + repeated(spawner, 257) + "]"));
  EXPECT_THAT(tercet("check big").out, HasSubstr("1 level: 100 errors"));
}

TEST_F(CliLimits, OfAReplayAreNamed) {
  const std::string level = read("open.json");
  expect_refusals(
      "verify big",
      {
          {std::string((16 << 20) + 1, ' '), "limit of 16777216 bytes"},
          {replay_with(level, repeated("0", 1'000'000)), "more values than the limit of 1000000"},
          {replay_with(level, repeated("{}", 100'001)), "the limit is 100000"},
          {replay_with(level_with(R"("name": ")" + std::string(1 << 20, 'n') + '"'), ""),
           "limit of 1048576 bytes"},
          {replay_with(level_with(R"("meta": )" + std::string(64, '[') + std::string(64, ']')), ""),
           "nest deeper than the limit"},
          // On an error, the parser quotes all that it has passed since the last value.
          {std::string(MemoryCap::size((16 << 20) - 1, 1000), '\n') + 'x', "is not valid JSON"},
      });
}

TEST_F(CliLimits, OfResultsAndCalibrationsAreNamed) {
  const std::string header = "level,attempts,wins\n";
  expect_refusals(
      "calibrate big tiny.json",
      {
          {header + std::string(16 << 20, '\n'), "limit of 16 MiB"},
          {header + repeated("$,,", 100'001, "\n"), "more rows than the limit of 100000"},
          {header + repeated("a", 16'385), "more columns than the limit of 16384"},
          {repeated("a", 1'000'000), "more columns than the limit of 16384"},
      });
  expect_refusals("playtest tiny.json --calibration big",
                  {
                      {std::string((1 << 20) + 1, ' '), "limit of 1048576 bytes"},
                      {std::string(65, '['), "limit of 64"},
                  });
}

TEST_F(CliLimits, EndAnEndlessFile) {
  for (const char* command :
       {"run /dev/zero", "matches /dev/zero", "check /dev/zero", "verify /dev/zero",
        "playtest /dev/zero", "tune /dev/zero --win-rate 0.5", "calibrate /dev/zero tiny.json",
        "playtest tiny.json --calibration /dev/zero"})
    EXPECT_THAT(tercet(command).err, HasSubstr("longer than the limit of")) << command;
  EXPECT_THAT(tercet("run /dev/stdin", "yes |").err, HasSubstr("longer than the limit of"));
}

TEST_F(CliLimits, OfAFolderAreNamed) {
  fs::create_directory(path("many"));
  for (int file = 0; file <= 10'000; ++file) write("many/" + std::to_string(file) + ".json", "");
  fs::create_directory(path("large"));
  for (int file = 0; file <= 64; ++file) {
    const std::string name = "large/" + std::to_string(file) + ".json";
    write(name, "");
    fs::resize_file(path(name), 1 << 20);
  }
  for (const std::string command :
       {"check", "playtest", "tune --win-rate 0.5", "calibrate a.csv"}) {
    EXPECT_THAT(tercet(command + " many").err, HasSubstr("more levels than the limit of 10000"));
    EXPECT_THAT(tercet(command + " large").err, HasSubstr("limit of 64 MiB"));
  }
}

TEST_F(CliLimits, AllowTheEventsOfALongCascadeDownALongLane) {
  const int rows = MemoryCap::size(12, 2);
  write("lane.json", R"({"spawners": [{"weights": {"r": 1}}], "grid": [)" +
                         repeated(R"("................")", rows) + R"(], "flow": [)" +
                         repeated(R"(">>>>>>>>>>>>>>>v", "v<<<<<<<<<<<<<<<")", rows / 2) + "]}");
  const Answer answer = tercet("run lane.json " + repeated("hammer:a2", 3, " ") + " --json");
  EXPECT_EQ(answer.status, 0) << answer.err;
  EXPECT_GT(std::ssize(answer.out), MemoryCap::size(40'000'000, 100'000));
}

TEST_F(CliLimits, AllowAMillionMovesInAPlaytestAndInTuning) {
  const int moves = MemoryCap::size(1'000'000, 10'000);
  write("long.json",
        level_with(R"("colors": 5, "goals": {"red": 30}, "moves": )" + std::to_string(moves)));
  const Answer played = tercet(
      "playtest long.json --bot random,casual,greedy --games 20 --threads 1 --json --report "
      "page.html");
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_GT(std::ranges::count(played.out, ','), 6 * moves);
  EXPECT_LT(read("page.html").size(), 200'000U);

  const Answer tuned =
      tercet("tune long.json --win-rate 0.5 --games 1000 --tolerance 5% --threads 1 --json");
  EXPECT_EQ(tuned["reached"], "true");
  EXPECT_LT(std::stoi(tuned["moves"]), 40);
}

}  // namespace
}  // namespace tercet
