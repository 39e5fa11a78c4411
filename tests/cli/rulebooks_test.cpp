// The commands, on levels that extend rulebooks.
#include <sys/stat.h>

#include <array>

#include "cli/support.hpp"

namespace tercet {
namespace {

constexpr const char* rulebook = R"({"colors": 4, "moves": 12, "goals": {"red": 20},
"specials": {"star": {"made_by": ["four_across"], "does": [{"blast": {"box": 3}}]}},
"boosters": {"broom": [{"blast": {"rows": 1}}, {"count": "dust"}]}})";

class Rulebooks : public Cli {
 protected:
  void SetUp() override {
    Cli::SetUp();
    fs::create_directories(path("game/levels"));
    write("game/rules.json", rulebook);
    for (const std::string name : {"a", "b", "c"})
      write("game/levels/" + name + ".json", R"({"extends": "../rules.json", // Shared.
 "grid": [". . . . . .", ". . star . . .", ". . . . . .", ". . . . . .", ". . . . . ."]})");
  }

  void spoil(const std::string& old_text, const std::string& new_text) const {
    std::string text = rulebook;
    write("game/rules.json", text.replace(text.find(old_text), old_text.size(), new_text));
  }
};

TEST_F(Rulebooks, RunPlaysTapsAndOwnBoostersIntoAReplayThatNeedsNoFile) {
  const Answer deal = tercet("run game/levels/a.json");
  EXPECT_THAT(deal.out, HasSubstr(" star "));
  EXPECT_THAT(deal.out, HasSubstr("Taps    c2\nUse     broom\n"));
  const Answer played = tercet("run game/levels/a.json tap:c2 use:broom:a5 --save g.json --json");
  EXPECT_EQ(played["turns/0/events/0/kind"], R"("tap")");
  EXPECT_EQ(played["counters"], R"({"dust":1})");
  EXPECT_EQ(played["moves_left"], "11");
  EXPECT_EQ(tercet("verify g.json --level game/levels/a.json").status, 0);
  spoil(R"("box": 3)", R"("box": 5)");
  EXPECT_EQ(tercet("verify g.json --level game/levels/a.json --json")["mismatch"], R"("level")");
  fs::remove_all(path("game"));
  const Answer verified = tercet("verify g.json --json");
  EXPECT_EQ(verified["valid"] + verified["boosters"], "true1");

  const Answer plain = tercet("run open.json --json");
  EXPECT_EQ(plain["taps"] + plain["counters"] + plain["jelly"], "[]{}missing");
}

TEST_F(Rulebooks, RunShowsCoversFloorsLargePiecesAndFences) {
  write("barn.json", R"({
    "pieces": {"safe": {"size": [2, 1], "layers": 9, "on": {"hit": [{"count": "coins"}]}},
               "mud": {"kind": "cover", "layers": 2}, "rug": {"kind": "floor", "size": [1, 2]}},
    "grid": ["r g r #", "b r g b", "safe + y g"], "fences": [["c2", "d2"]],
    "covers": ["....", "....", ". . mud1 ."], "floors": ["rug . . .", "+...", "...."]})");
  const std::string shown = tercet("run barn.json c2-d2 hammer:b3").out;
  EXPECT_THAT(shown, HasSubstr("c2-d2  refused: a fence parts the two cells\n"));
  EXPECT_THAT(shown, HasSubstr("  3  safe8 + y g\n"));
  EXPECT_THAT(shown, HasSubstr("Covers\n     a b c    d\n  1  . . .    #\n  2  . . .    .\n"
                               "  3  . . mud1 .\n"));
  EXPECT_THAT(shown, HasSubstr("Floors\n     a   b c d\n  1  rug . . #\n  2  +   . . .\n"));
  EXPECT_THAT(shown, HasSubstr("Counter coins: 1\nFences  c2-d2\n"));
}

TEST_F(Rulebooks, FlattenPrintsALevelThatPlaysAlike) {
  write("whole.json", tercet("flatten game/levels/a.json").out);
  EXPECT_EQ(tercet("flatten game/levels/a.json --json")["extends"], "missing");
  EXPECT_EQ(tercet("run whole.json tap:c2 --json").out,
            tercet("run game/levels/a.json tap:c2 --json").out);
}

TEST_F(Rulebooks, AreFoundThroughLinksAndFromPipes) {
  fs::create_directory_symlink("game/levels", path("linked"));
  fs::create_symlink("game/levels/a.json", path("link.json"));
  EXPECT_EQ(tercet("run linked/a.json").status, 0);
  EXPECT_EQ(tercet("run link.json").status, 0);
  EXPECT_EQ(tercet("run /dev/stdin --json",
                   R"(echo '{"extends": "game/rules.json", "grid": ["star"]}' |)")["moves_left"],
            "12");
  ASSERT_EQ(mkfifo(path("pipe.json").c_str(), 0600), 0);
  write("waits.json", R"({"extends": "pipe.json", "grid": ["."]})");
  EXPECT_THAT(tercet("run waits.json", "timeout 60").err, HasSubstr("not an ordinary file"));
}

TEST_F(Rulebooks, AreCheckedByNameAndPassedOverInFolders) {
  EXPECT_THAT(tercet("check game/rules.json").out, HasSubstr("1 rulebook: 0 errors"));
  EXPECT_THAT(tercet("run game/rules.json").err, HasSubstr("This is a rulebook, not a level"));
  const Answer folder = tercet("check game --json");
  EXPECT_EQ(folder["checked"] + folder["passed_over/0/file"] + folder.err, R"(3"game/rules.json")");

  write("game/rules.json", R"({"moves": 5, "specials": {"star": {}}, "extends": "few.json"})");
  write("game/few.json", R"({"moves": 9})");
  write("game/no-grid.json", R"({"extends": "rules.json", "moves": 9})");
  fs::create_directory(path("books"));
  write("books/spare.json", rulebook);
  EXPECT_EQ(tercet("check game books").status, 0);
  const Answer played = tercet("playtest game --games 1");
  EXPECT_EQ(played.status, 0);
  EXPECT_EQ(
      played.err,
      "game/no-grid.json: warning: This is a rulebook, not a level, so it was passed over.\n");
}

TEST_F(Rulebooks, HaveEachErrorToldOnce) {
  for (const auto& [mistake, column] : {std::pair{R"("box": 4)", "78"}, {R"("box": 3,)", "79"}}) {
    spoil(R"("box": 3)", mistake);
    for (const char* command : {"check game", "check game/levels ./game/rules.json",
                                "playtest game", "tune game --win-rate 50%"}) {
      const Answer answer = tercet(std::string(command) + " --json");
      EXPECT_NE(answer.status, 0) << command;
      EXPECT_THAT(answer["errors/0/file"], HasSubstr("game/rules.json")) << command;
      EXPECT_EQ(answer["errors/0/line"] + ':' + answer["errors/0/column"],
                std::string("2:") + column);
      EXPECT_THAT(answer["errors"], Not(HasSubstr("},{"))) << command;
    }
  }
}

TEST_F(Rulebooks, SayWhichLevelMakesTheirLineWrong) {
  spoil(R"("red": 20)", R"("cyan": 20)");
  write("game/levels/a.json", R"({"extends": "../rules.json", "colors": 7, "grid": ["..."]})");
  EXPECT_THAT(tercet("check game").out,
              HasSubstr("This shows in game/levels/b.json and game/levels/c.json.\n"));
}

TEST_F(Rulebooks, AreNotWrittenOver) {
  EXPECT_THAT(tercet("run open.json --save game/rules.json").err, HasSubstr("is a rulebook"));
  write("results.csv", "id,attempts,wins\na,9,5\n");
  for (const std::string command :
       {"run game/levels/a.json --save", "playtest game --csv",
        "calibrate results.csv game --output", "tune game/levels/a.json --win-rate 50% --output"})
    EXPECT_THAT(tercet(command + " game/rules.json --force").err, HasSubstr("is an input"))
        << command;
  EXPECT_EQ(read("game/rules.json"), rulebook);
}

TEST_F(Rulebooks, StayAsTheyAreWhenALevelIsTuned) {
  const std::string tune = " --win-rate 30% --games 200 --tolerance 15% --bot random --json ";
  for (const auto& [option, output, extends] : std::vector<std::array<std::string, 3>>{
           {"--output far/away/", "far/away/a.json", "../../game/rules.json"},
           {"--in-place", "game/levels/a.json", "../rules.json"}}) {
    const Answer tuned = tercet(("tune game/levels/a.json" + tune).append(option));
    ASSERT_EQ(tuned.status, 0) << tuned.err;
    EXPECT_NE(tuned["moves"] + tuned["goals"], R"(12{"red":20})");
    const Answer whole = tercet("flatten --json " + output);
    EXPECT_EQ(whole["moves"] + whole["goals"], tuned["moves"] + tuned["goals"]);
    EXPECT_THAT(read(output), testing::StartsWith(R"({"extends": ")" + extends + R"(", )"));
    EXPECT_THAT(read(output), HasSubstr("// Shared."));
    EXPECT_THAT(read(output), Not(HasSubstr("specials")));
  }
  EXPECT_EQ(read("game/rules.json"), rulebook);
}

}  // namespace
}  // namespace tercet
