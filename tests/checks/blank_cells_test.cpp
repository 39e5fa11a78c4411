#include <gmock/gmock.h>

#include "format/support.hpp"
#include "support/levels.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;

// "key line:column" of each warning about a text that must load.
std::string places_of_blanks(const std::string& text) {
  EXPECT_EQ(problems_of(read_level(text)), "") << text;
  std::string places;
  for (const Problem& warning : reading_warnings(text))
    places += (places.empty() ? "" : ", ") + warning.key + ' ' + std::to_string(warning.line) +
              ':' + std::to_string(warning.column);
  return places;
}

// Row n is on line n + 1, and its first character in column 2.
std::string with_rows(const std::vector<std::string>& rows, const std::string& key = "grid") {
  std::string text = key == "grid" ? "{" : R"({"grid": ["...", "..."], )";
  text += '"' + key + "\": [";
  for (const std::string& row : rows) text += "\n\"" + row + "\",";
  text.pop_back();
  return text + "]}";
}

TEST(BlankCells, LoadAsBeforeWithAWarningForEachRow) {
  const std::string text = test::read_project_file("tests/faults/blank-cells.json");
  EXPECT_TRUE(design_of(text) == design_of(R"({"grid": ["rgby", "gbrr", "rrgb"]})"));
  EXPECT_EQ(places_of_blanks(text), "grid 3:10, grid 4:10, grid 5:10");
  const std::vector<Problem> warnings = check_level(text).warnings;
  ASSERT_EQ(describe(warnings), describe(reading_warnings(text)));
  EXPECT_EQ(warnings[1].message,
            "Row 2 has a blank cell in column 3. Blank cells are skipped, so the row loses 1 of "
            R"(its 5 columns. Write "." for a random gem, "_" for an empty cell or "#" for a gap. )"
            "If no cell is meant, remove the extra comma.");
  EXPECT_EQ(warnings[1].line, 4);
  EXPECT_EQ(warnings[1].column, 10);
}

TEST(BlankCells, AreFoundAnywhereInARow) {
  EXPECT_EQ(places_of_blanks(with_rows({",r,g", "r,,g", "r,g,"})), "grid 2:2, grid 3:4, grid 4:6");
  EXPECT_EQ(places_of_blanks(with_rows({"r, , g", "r, g"})), "grid 2:5");
  EXPECT_EQ(places_of_blanks(with_rows({"r,g,", "g,r,"})), "grid 2:6, grid 3:6");
  EXPECT_EQ(places_of_blanks(with_rows({"r,g,,", "g,r"})), "grid 2:6");
  EXPECT_THAT(describe(reading_warnings(with_rows({"r,,g,,"}))),
              HasSubstr("Row 1 has 3 blank cells, the first in column 2. Blank cells are skipped, "
                        "so the row loses 3 of its 5 columns."));
}

TEST(BlankCells, AreFoundBetweenTabsWhetherTypedOrEscaped) {
  EXPECT_EQ(places_of_blanks(with_rows({"r\t\tg", "\trock\tg"})), "grid 2:4, grid 3:2");
  EXPECT_EQ(places_of_blanks(with_rows({R"(r\t\tg)", R"(r\t \tg)"})), "grid 2:5, grid 3:6");
  EXPECT_EQ(places_of_blanks(with_rows({"r\t\tg", "r\tg"})), "grid 2:4");
  EXPECT_THAT(describe(reading_warnings(with_rows({"r\t\tg"}))), HasSubstr("the extra tab."));
}

TEST(BlankCells, AreFoundInEveryLayerWithItsOwnAdvice) {
  for (const std::string key : {"jelly", "locks"}) {
    const std::string text = with_rows({"1,.,.", "1,,.,."}, key);
    EXPECT_EQ(places_of_blanks(text), key + " 3:4");
    EXPECT_THAT(describe(check_level(text).warnings),
                HasSubstr(R"("." for a cell without layers)"));
  }
  const std::string text = with_rows({",v,v,v", "v,v,v"}, "flow");
  EXPECT_EQ(places_of_blanks(text), "flow 2:2");
  EXPECT_THAT(describe(check_level(text).warnings), HasSubstr("Write v, ^, < or >"));
}

TEST(BlankCells, SpacingIsNotBlank) {
  for (const std::string& text : {
           with_rows({"r, g,  b", "r ,g , b "}),
           with_rows({"r   g", " r g "}),
           with_rows({"r,\tg", R"(r,\tg)"}),
           with_rows({"r\tg", R"(r\tg)"}),
           with_rows({"crate\tg", "r\t\tg"}),
           with_rows({"\tr g", R"(\tr g)"}),
           with_rows({"r,g,", "g,r"}),
           with_rows({"1,1,1,", "1,1,1,"}, "jelly"),
       })
    EXPECT_EQ(places_of_blanks(text), "") << text;
}

TEST(BlankCells, AreNamedByTheErrorsThatTheyCause) {
  const auto errors = [](const std::string& text) { return problems_of(read_level(text)); };
  const std::string skipped = R"(wide. Its blank cells are skipped. Write "." for a)";
  EXPECT_THAT(errors(with_rows({"r,g,b", "r,,b", "g,b,r"})), HasSubstr(skipped));
  EXPECT_THAT(errors(with_rows({"r\tg\tb", "r\tb\t", "g\tb\tr"})), HasSubstr(skipped));
  EXPECT_THAT(errors(with_rows({",1,", "1,1,1"}, "jelly")), HasSubstr(skipped + " cell without"));
  EXPECT_THAT(errors(with_rows({"r,g,b", "r,,b", ",b,r"})),
              HasSubstr("Row 1 has 3 cells, and the board is 2 wide. That is because row 2 of the "
                        "grid has blank cells"));
  EXPECT_THAT(errors(R"({"grid": ["r,,g"], "locks": ["1,.,1"]})"),
              HasSubstr("because row 1 of the grid has blank cells"));
  EXPECT_THAT(errors(with_rows({"r,g,b", ",,"})), HasSubstr("This row has only blank cells"));
  EXPECT_THAT(errors(with_rows({"r,g", "r,g", "r,g,b"})), HasSubstr("Remove cells"));
  EXPECT_THAT(errors(with_rows({"r,g,b", "r,g,b", "r,g"})), HasSubstr("Add cells"));
}

TEST(BlankCells, ReadingWarningsLeaveTheRestToCheckLevel) {
  for (const std::string_view text :
       {"", "[", "[1]", "7", R"({"grid": 3})", R"({"grid": [1, [], {}]})", R"({"grid": ["r"]})"})
    EXPECT_EQ(describe(reading_warnings(text)), "") << text;
}

}  // namespace
}  // namespace tercet
