#include "support.hpp"

namespace tercet::importing {
namespace {

std::string value_in_sheet(const std::string& key, const std::string& cells) {
  return import_text(key + '\t' + cells + "\n.\t.\t.\t.\ncrate\tjelly\t.\t.\n").key(key);
}

TEST(Sheet, TakesTokensAsTheyAreWithAnySeparatorAndATrailingOne) {
  for (const char* const sheet :
       {"r,crate2,#\n.,b*,_", "r;crate2;#;\n.;b*;_;\n\n", "r\tCrate2\t#\n.\tb*\t_\n",
        "sep=;\nred; crate2 ;#\n.;b*;_", "// A note\n,,\n,r,crate2,#,// Top\n,.,b*,_",
        "r,crate2,#\n.,b*,_\n\n// Unused\n"})
    EXPECT_EQ(import_text(sheet).rows(), "r crate2 #/. b* _") << sheet;
  EXPECT_EQ(import_text("r,g\n\ng,r\n\nb,b\n\n").rows(), "r g/g r/b b");
}

TEST(Sheet, NeverTakesANumberForAToken) {
  EXPECT_EQ(import_text("r,g,r\ng,3,3").errors,
            "source, line 2, column 2, grid, cell b2: The tile \"3\" in the sheet's cell B2 is not "
            "mapped. Give it a token in the mapping's \"tiles\", or null to leave it out. There "
            "are 2 such cells.\n");
  EXPECT_EQ(import_text("3,3.0", R"("tiles": {"3": "rock"})").rows(), "rock rock");
}

TEST(Sheet, AsksWhatABlankCellIs) {
  EXPECT_THAT(import_text("r,g,b\nr,,b").errors,
              HasSubstr("line 2, column 2, grid, cell b2: This cell is blank."));
  EXPECT_EQ(import_text(",g,b\nr,,b\nr", R"("blank": "#")").rows(), "# g b/r # b/r # #");
}

TEST(Sheet, SaysWhenBlankEdgesMayHideItsSize) {
  EXPECT_THAT(import_text("crate,,\n,crate,", R"("blank": ".")").warnings,
              HasSubstr("taken as 2x2"));
  const Outcome sized = import_text("size,3x3\n,,\n,crate,", R"("blank": ".")");
  EXPECT_EQ(sized.rows(), ". . ./. crate ./. . .");
  EXPECT_THAT(sized.warnings, Not(HasSubstr("taken as")));
}

TEST(Sheet, HoldsSeveralLevelsInTheirOrder) {
  const Outcome named = import_text(
      "My levels\n\nName:,Café au Lait!\nmoves,9,colors,4\n\nr,g\nstars,1,2,3\n"
      "name,007\nauthor,Kim\ng,r\n\nThe End\nmoves: 5\nb,b");
  ASSERT_EQ(named.levels.size(), 3U) << named.errors;
  EXPECT_EQ(named.levels[0].file_name, "01-café-au-lait.json");
  EXPECT_EQ(named.key("colors") + named.key("stars"), "4[1,2,3]");
  EXPECT_EQ(named.key("name", 1) + named.key("meta", 1), R"("007"{"author":"Kim"})");
  EXPECT_EQ(named.key("name", 2) + named.key("moves", 2), R"("The End"5)");
  EXPECT_THAT(named.warnings, HasSubstr(R"(The title "My levels" is left out.)"));
}

TEST(Sheet, SaysWhatItTookABlankRowOrALoneWordFor) {
  const Outcome split = import_text("r,g\ng,r\n,\nb,y\ny,b");
  EXPECT_EQ(split.rows("grid", 1), "b y/y b");
  EXPECT_THAT(split.warnings, HasSubstr("taken to start a new level"));
  const Outcome joined = import_text("name,A\nr,g\n,\nb,y", R"("blank": "#")");
  EXPECT_EQ(joined.rows(), "r g/# #/b y");
  EXPECT_THAT(joined.warnings, HasSubstr("taken as part of the board"));
  EXPECT_THAT(import_text(",Stone,\nr,g,b").warnings, HasSubstr("taken as the level's name"));
}

TEST(Sheet, PutsEachBlockInItsLayer) {
  const std::string ones = R"("tiles": {"1": "."})";
  const Outcome below = import_text("1,1\n1,1\n\nJelly\n,\n,2\n\nlocks\n1,0\nflow\n>,v", ones);
  EXPECT_EQ(below.rows("jelly") + ' ' + below.rows("locks"), ". ./. 2 1 ./. .");
  EXPECT_EQ(below.rows("flow"), "> v/v v");
  EXPECT_EQ(import_text("grid,1,1\n,1,1\njelly,1,\n,,3", ones).rows("jelly"), "1 ./. 3");
  EXPECT_THAT(import_text("1,1\n1,1\njelly\n,\n1,1\n1,1", ones).errors,
              HasSubstr("A6 is outside the board"));
}

TEST(Sheet, ReadsValuesAsPeopleTypeThem) {
  for (const char* const goals :
       {"jelly, red 20", "all jelly; 20 Red", "jelly\tall\tred\t20", "jelly, 20 red",
        "jelly: all, red=20.0", R"({"jelly": "all", "red": 20})"})
    EXPECT_EQ(value_in_sheet("goals", goals), R"({"jelly":"all","red":20})") << goals;
  EXPECT_EQ(value_in_sheet("goals", "crate 1 pieces"), R"({"crate":{"pieces":1}})");
  for (const char* const target : {"33.3%", "0.333", "0,333", "33,3 %", ".333"})
    EXPECT_EQ(value_in_sheet("target", target), "0.333") << target;
  for (const char* const target : {"30-50%", "30% to 50%", "0.3\t0.5", "[0.3, 0.5]"})
    EXPECT_EQ(value_in_sheet("target", target), "[0.3,0.5]") << target;
  EXPECT_EQ(value_in_sheet("colors", "red 2, blue, cyan"), R"({"red":2,"blue":1,"cyan":1})");
  EXPECT_EQ(value_in_sheet("exits", "a2 d2"), R"(["a2","d2"])");
  EXPECT_EQ(value_in_sheet("id", "007") + value_in_sheet("id", "7"), R"("007"7)");
}

TEST(Sheet, RefusesValuesThatAreUnclearAtTheirOwnCell) {
  EXPECT_THAT(value_in_sheet("moves", "1.000"), HasSubstr("can be read in two ways"));
  EXPECT_THAT(value_in_sheet("target", "40"), HasSubstr("is not a win rate"));
  EXPECT_THAT(value_in_sheet("goals", "red 5, red 6"), HasSubstr("each once"));
  EXPECT_THAT(value_in_sheet("goals", "jely"), HasSubstr("source, line 1, column 2, goals"));
  EXPECT_THAT(import_text("name,A,,name,B\nr,g").errors, HasSubstr("has the key twice"));
  EXPECT_THAT(import_text("move,5\nr,g,b").warnings, HasSubstr(R"(Did you mean "moves"?)"));
}

TEST(Sheet, RefusesWhatIsNoBoard) {
  EXPECT_THAT(import_text("").errors, HasSubstr("has no level"));
  EXPECT_THAT(import_text("name,A").errors, HasSubstr("has no board"));
  EXPECT_THAT(import_text("r g b\ng b r").errors, HasSubstr("one column"));
  EXPECT_THAT(import_text("r" + std::string(16, ',') + "g").errors, HasSubstr("17x1"));
  EXPECT_THAT(import_text(std::string(2'000'001, ',')).errors, HasSubstr("limit of 2000000"));
  EXPECT_THAT(import_text("PK\x03\x04").errors, HasSubstr("Save the sheet as CSV"));
  EXPECT_THAT(import_text(R"({"grid": ["r"]})").errors, HasSubstr("This is a Tercet level."));
}

}  // namespace
}  // namespace tercet::importing
