#include "support.hpp"

namespace tercet::importing {
namespace {

Outcome import_with_rulebook(const std::string& sheet, const std::string& tiles = "") {
  return import_text(
      sheet, R"("level": {"extends": "../rules.json", "moves": 30}, "tiles": {)" + tiles + "}",
      {{"rules.json", R"({"pieces": {"safe": {"size": [2, 2]}, "mud": {"kind": "cover"},
                                     "rug": {"kind": "floor", "size": [2, 1]}}})"}});
}

TEST(Mapping, GivesOneTileSeveralLayers) {
  const Outcome made = import_text(
      "J,X,Y,rock J",
      R"("tiles": {"J": "jelly2", "X": "crate jelly", "Y": {"grid": "r", "locks": 3}})");
  EXPECT_EQ(made.rows(), ". crate r rock");
  EXPECT_EQ(made.rows("jelly"), "2 1 . 2");
  EXPECT_EQ(made.rows("locks"), ". . 3 .");
}

TEST(Mapping, GivesKeysThatALevelMayReplace) {
  const Outcome made = import_with_rulebook("name,A\nr,mud\n\nname,B\nmoves,5\nrug,.");
  EXPECT_EQ(made.key("tercet") + made.key("extends"), R"(2"rules.json")");
  EXPECT_EQ(made.key("moves") + ' ' + made.key("moves", 1), "30 5");
  EXPECT_EQ(made.rows("covers") + '/' + made.rows("floors", 1), ". mud/rug +");
  EXPECT_EQ(made.key("pieces"), "none");
}

TEST(Mapping, CompletesALargePieceHoweverItWasDrawn) {
  for (const char* const sheet : {"S,.,S,.\n.,.,.,.", "S,S,S,S\nS,S,S,S", "size,4x2\nS,+,S\n+,+"})
    EXPECT_EQ(import_with_rulebook(sheet, R"("S": "safe")").rows(), "safe + safe +/+ + + +");
  EXPECT_THAT(import_with_rulebook("safe,r\n.,.").errors, HasSubstr(R"("r" is in its way on b1)"));
  EXPECT_THAT(import_with_rulebook("safe,safe\n.,.").errors, HasSubstr("or in all of its cells"));
  EXPECT_THAT(import_with_rulebook(".,safe\n.,.").errors, HasSubstr("does not fit"));
}

TEST(Mapping, DoesNotGuessAtTheCaseOfALetter) {
  EXPECT_EQ(import_text("R,r,box", R"("tiles": {"R": "rock", "r": "r", "Box": "crate"})").rows(),
            "rock r crate");
  EXPECT_THAT(import_text("R,r", R"("tiles": {"R": "rock"})").errors,
              HasSubstr("only in the other letter case"));
  EXPECT_THAT(import_text("W,r").warnings, HasSubstr("is read as a gem of the color white"));
}

TEST(Mapping, HasItsMistakesReportedInItsOwnText) {
  EXPECT_THAT(import_text("1,1", R"("tiles": {"1": "carte"})").errors,
              HasSubstr(R"(mapping.json, line 1, column 38, tiles.1: Unknown token "carte".)"));
  EXPECT_THAT(import_text("r,g", R"("tile": {})").errors, HasSubstr(R"(Did you mean "tiles"?)"));
  EXPECT_THAT(import_text("r,g", R"("level": {"goals": {"jelly": "all"}})").errors,
              testing::ContainsRegex("^mapping.json, .* This is in the level at source:1"));
  EXPECT_THAT(import_text("r,g", R"("level": {"extends": "no.json"})").errors,
              testing::ContainsRegex("^mapping.json, .*work/no.json cannot be opened"));
  EXPECT_THAT(import_text("1,r", R"("tiles": {"1": "?"})").errors, HasSubstr("cell a1"));
  const SourceFile newer{"new.json", "", R"({"tercet_mapping": 2})"};
  EXPECT_THAT(in_lines(import_levels({.mapping = newer}, plain_host()).problems()),
              HasSubstr("Update Tercet."));
}

TEST(Mapping, IsDraftedWithAllThatNeedsADecision) {
  const std::string sheet = "author,Kim\n10,9,W\n.,,crate\njelly\nx,1";
  EXPECT_EQ(drafted(sheet, "tiles"), R"({"9":"?","10":"?","W":"?","jelly:x":"?"})");
  EXPECT_EQ(drafted(sheet, "blank") + drafted(sheet, "properties"), R"("?"{"author":"meta"})");
  std::string text = draft_mapping({{"source", "", sheet}}, plain_host())->text;
  std::ranges::replace(text, '?', '.');
  const Result<Import> made =
      import_levels({{{"source", "", sheet}}, SourceFile{"", "", text}}, plain_host());
  ASSERT_TRUE(made) << in_lines(made.problems());
  EXPECT_THAT(in_lines(made->warnings), Not(HasSubstr("is read as")));
}

TEST(Mapping, MakesNoMoreLevelsOnceTheHostSaysStop) {
  int asked = 0;
  const ImportRequest request{.files = {{"source", "", "r,g\ng,r\n\nr,b\nb,r\n\nr,y\ny,r"}},
                              .goes_on = [&] { return ++asked < 2; }};
  EXPECT_FALSE(import_levels(request, plain_host()));
  EXPECT_EQ(asked, 2);
}

}  // namespace
}  // namespace tercet::importing
