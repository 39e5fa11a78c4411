// The commands that play and check one game, and what all commands share.
#include "cli/support.hpp"

namespace tercet {
namespace {

TEST_F(Cli, MatchesListsTheRunsAsWritten) {
  write("cross.json", R"({"grid": [".r.", "rrr", ".r."]})");
  EXPECT_EQ(tercet("matches cross.json --json")["matches"],
            R"([["b1","b2","b3"],["a2","b2","c2"]])");
  EXPECT_EQ(tercet("--json matches tiny.json")["matches"], "[]");
  EXPECT_EQ(tercet("matches cross.json").out,
            "     a b c\n  1  . r .\n  2  r r r\n  3  . r .\n\n"
            "2 matches:\n  red column: b1 b2 b3\n  red row: a2 b2 c2\n");
}

TEST_F(Cli, RunWithoutMovesShowsTheDeal) {
  const Answer answer = tercet("run tiny.json --json");
  EXPECT_EQ(answer["grid"], R"(["r g r","b r #"])");
  EXPECT_EQ(answer["legal"], R"(["b1-b2"])");
  EXPECT_EQ(answer["goals"], R"({"red":3})");
  EXPECT_EQ(answer["turns"], "[]");
  EXPECT_EQ(answer["jelly"], "missing");
  EXPECT_EQ(tercet("run open.json --json")["moves_left"], "null");

  write("jam.json", R"({"grid": ["r g r", "b r #"], "jelly": ["2 . .", ". 1 ."]})");
  EXPECT_THAT(tercet("run jam.json").out, HasSubstr("Jelly\n     a b c\n  1  2 . .\n  2  . 1 #\n"));
}

TEST_F(Cli, RunPlaysMovesAndExplainsRefusals) {
  const Answer answer = tercet("run tiny.json a1-a2 B2-B1 --json");
  EXPECT_EQ(answer.status, 0);
  EXPECT_EQ(
      answer["turns/0"],
      R"({"move":"a1-a2","accepted":false,"refusal":"no_match","steps":0,"cleared":0,"points":0,"events":[]})");
  EXPECT_EQ(answer["turns/1/move"], R"("b2-b1")");
  EXPECT_EQ(answer["turns/1/steps"], "1");
  EXPECT_EQ(answer["turns/1/events/0/kind"], R"("swap")");
  EXPECT_EQ(answer["grid"], R"(["_ _ _","b g #"])");
  EXPECT_EQ(answer["score"], "60");
  EXPECT_EQ(answer["moves_left"], "2");
  EXPECT_EQ(answer["status"], R"("won")");

  const std::string text = tercet("run tiny.json a1-a2 b2-b1").out;
  EXPECT_THAT(text, HasSubstr("1. a1-a2  refused: it matches nothing"));
  EXPECT_THAT(text, HasSubstr("2. b2-b1  3 gems in 1 step, 60 points"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
}

TEST_F(Cli, SeedsAreDecimalAndCoverAll64Bits) {
  const auto hash = [&](const std::string& seed) {
    return tercet("run open.json --json " + seed)["hash"];
  };
  EXPECT_EQ(hash(""), hash("--seed 0"));
  EXPECT_EQ(hash("--seed 010"), hash("--seed 10"));
  EXPECT_NE(hash("--seed 18446744073709551615"), hash("--seed 18446744073709551614"));
}

TEST_F(Cli, VerifyAcceptsASavedGameAndHoldsItToExpectations) {
  ASSERT_EQ(tercet("run tiny.json moves:+5 b1-b2 --seed 5 --save é.json").status, 0);
  const Answer answer = tercet("verify é.json --level tiny.json --seed 5 --max-boosters 1 --json");
  EXPECT_EQ(answer.status, 0);
  EXPECT_THAT(answer.out, HasSubstr(R"("valid":true,"score":60,"status":"won","boosters":1)"));
  for (const std::string expectation : {"--level open.json", "--seed 0", "--max-boosters 0"})
    EXPECT_EQ(tercet("verify é.json " + expectation).status, 1) << expectation;

  std::string replay = read("é.json");
  write("é.json", replay.replace(replay.find("b1-b2"), 5, "a1-a2"));
  EXPECT_EQ(tercet("verify é.json --json")["first_difference"], R"({"number":2,"move":"a1-a2"})");
}

TEST_F(Cli, SavingReplacesTheWholeFileOrNothing) {
  write("game.json", "old");
  EXPECT_EQ(tercet("run tiny.json z9-z8 --save game.json").status, 2);
  EXPECT_EQ(read("game.json"), "old");
  fs::create_symlink("game.json", path("link.json"));
  EXPECT_EQ(tercet("run tiny.json --save link.json").status, 0);
  EXPECT_EQ(tercet("verify game.json").status, 0);
  for (const auto& entry : fs::directory_iterator(path("")))
    EXPECT_FALSE(entry.path().filename().string().starts_with('.')) << entry.path();
}

TEST_F(Cli, CheckSaysNoToErrorsButNotToWarnings) {
  write("dry.json", R"({"grid": [".", "wall", "."]})");
  const Answer warned = tercet("check open.json dry.json");
  EXPECT_EQ(warned.status, 0);
  EXPECT_THAT(warned.out, HasSubstr("dry.json:1:25: warning: grid, cell a3: No new piece"));

  const Answer answer = tercet("check typo.json dry.json --json");
  EXPECT_EQ(answer.status, 1);
  EXPECT_EQ(answer["errors/0/file"], R"("typo.json")");
  EXPECT_EQ(answer["errors/0/place"], R"("line 3, column 6, grid, cell b2")");
  EXPECT_EQ(answer["warnings/0/cell"], R"("a3")");

  const Answer unreadable = tercet("check absent.json typo.json --json");
  EXPECT_EQ(unreadable.status, 2);
  EXPECT_EQ(unreadable["errors/1/file"], R"("typo.json")");
}

TEST_F(Cli, BadInputIsStatus2WithItsCause) {
  write("cut.json", R"({"grid": [)");
  const std::string typo =
      R"(typo.json:3:6: error: grid, cell b2: Unknown token "carte". Did you mean "crate"?)";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "Name a command"},
      {"rnu tiny.json", R"(Did you mean "run"?)"},
      {"run", "level is required"},
      {"run tiny.json --sed 1", "--sed"},
      {"run typo.json", typo},
      {"matches typo.json", typo},
      {"playtest tiny.json typo.json", typo},
      {"check cut.json", "cut.json:1:11: error: The text ends"},
      {"run absent.json", "absent.json: error: Cannot read the file: No such file"},
      {"run .", "Is a directory"},
      {"verify tiny.json", "This is a level, not a replay"},
      {"run tiny.json b1-b2 b1b2", R"(move 2: "b1b2" is not a move)"},
      {"run tiny.json c1-d1", "d1 is off the board"},
      {"run tiny.json --seed=-1", "--seed takes a whole number"},
      {"run tiny.json --seed 18446744073709551616", "--seed takes a whole number"},
      {"run tiny.json --save absent/game.json", "Cannot write the file: No such file"},
      {"run tiny.json --save .", "Cannot write there"},
      {"run tiny.json --save ./tiny.json", "This file is an input"},
      {"run tiny.json --seed 1 --seed=1",
       "error: --seed is given more than once. Give it only once."},
      {"playtest tiny.json --bot random --bot casual", "--bot is given more than once"},
      {"playtest tiny.json --games 0", "--games takes a whole number from 1"},
      {"playtest tiny.json --threads 0", "--threads takes a whole number from 1"},
      {"playtest tiny.json --bot oracle", "random"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Answer answer = tercet(arguments);
    EXPECT_EQ(answer.status, 2) << arguments;
    EXPECT_EQ(answer.out.find('{'), std::string::npos) << arguments;
    EXPECT_THAT(answer.err, HasSubstr(cause)) << arguments;
    EXPECT_THAT(tercet(arguments + " --json")["errors/0/message"], testing::StartsWith("\""))
        << arguments;
  }
}

TEST_F(Cli, AMissingValueGetsPlainWords) {
  EXPECT_EQ(tercet("run tiny.json --seed").err,
            "tercet: error: --seed needs a value. See `tercet run --help`.\n");
}

TEST_F(Cli, TextFromFilesCannotControlTheTerminal) {
  write("name.json", R"({"name": "\u001b[2J\u009b", "grid": ["."]})");
  write("key.json", R"({"\u001b[2J": 1})");
  EXPECT_THAT(tercet("run name.json").out, HasSubstr(R"(\x1b[2J\x9b, seed 0)"));
  EXPECT_THAT(tercet("run key.json").err, Not(HasSubstr("\x1b")));
}

TEST_F(Cli, HasHelpAndAVersion) {
  EXPECT_THAT(tercet("--version").out, testing::MatchesRegex("tercet [0-9.]+\n"));
  EXPECT_THAT(tercet("--help").out, HasSubstr("playtest"));
  const Answer help = tercet("run --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("hammer:c4"));
}

}  // namespace
}  // namespace tercet
