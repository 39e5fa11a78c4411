// Writing any change of a design into an author's own text.
#include "format/level_revise.hpp"

#include <gmock/gmock.h>

#include "format/support.hpp"

namespace tercet {
namespace {

// `text`, revised to say what `wanted` says.
std::string revised(std::string_view text, std::string_view wanted) {
  return must(format::revise_level(text, must(format::read_design(wanted))));
}

TEST(LevelRevise, KeepsCommentsBesideRowsAndRealignsThem) {
  EXPECT_EQ(revised("{\"grid\": [\r\n  \"R . .\", // Top.\r\n  \". . .\"  // Bottom.\r\n]}",
                    R"({"grid": ["r . .", ". crate ."]})"),
            "{\"grid\": [\r\n  \"R .     .\", // Top.\r\n  \". crate .\"  // Bottom.\r\n]}");
}

TEST(LevelRevise, KeepsEachStyleOfRow) {
  constexpr std::string_view wanted = R"({"grid": ["...", ".#."]})";
  EXPECT_EQ(revised(R"({"grid": ["...", "..."]})", wanted), wanted);
  EXPECT_EQ(revised(R"({"grid": [".,.,.", ".,.,."]})", wanted), R"({"grid": [".,.,.", ".,#,."]})");
  EXPECT_EQ(revised(R"({"grid": [".  .  .", ".  .  ."]})", wanted),
            R"({"grid": [".  .  .", ".  #  ."]})");
  EXPECT_EQ(revised(R"({"grid": ["...", "..."]})", R"({"grid": ["...", ". r* ."]})"),
            R"({"grid": [". .  .", ". r* ."]})");
}

TEST(LevelRevise, MovesTheMarksOfGapsInOtherLayers) {
  EXPECT_EQ(revised(R"({"grid": ["#..", "..."], "jelly": ["#00", "010"]})",
                    R"({"grid": ["..#", "..."], "jelly": ["...", ".1."]})"),
            R"({"grid": ["..#", "..."], "jelly": [".0#", "010"]})");
}

TEST(LevelRevise, AddsAndRemovesKeysAndItemsByWholeLines) {
  constexpr std::string_view before = R"({
  "moves": 9, // Tight.
  "goals": {"red": 3, "blue": 4},
  // The board.
  "grid": [
    "r..", // First.
    "..."
  ],
  "seconds": 60
})";
  constexpr std::string_view after = R"({
  "name": "New",
  "goals": {"blue": 4, "green": 5},
  // The board.
  "grid": [
    "g..",
    "r..", // First.
    "..."
  ],
  "jelly": [
    ". . .",
    ". . .",
    "1 . ."
  ]
})";
  EXPECT_EQ(revised(before, after), after);
}

TEST(LevelRevise, RenamesAKeyInItsPlace) {
  EXPECT_EQ(revised(small_level(R"("goals": {"red": 3 /* Few. */, "blue": 4})"),
                    small_level(R"("goals": {"green": 3, "blue": 4})")),
            small_level(R"("goals": {"green": 3 /* Few. */, "blue": 4})"));
}

TEST(LevelRevise, SpellsOutADefaultThatTheChangeWouldMove) {
  const std::string wanted = small_level(
      R"("pieces": {"egg": {"loose": true, "exits": true, "damaged_by": ["match", "blast"]}})");
  EXPECT_EQ(revised(small_level(R"("pieces": {"egg": {"loose": true}})"), wanted), wanted);
}

TEST(LevelRevise, TakesADesignWithErrorsButNoMistakeOfForm) {
  const std::string unmet = small_level(R"("goals": {"jelly": "all"})");
  EXPECT_EQ(revised(small_level(R"("goals": {"red": 3})"), unmet), unmet);
  EXPECT_THAT(problems_of(format::revise_level(small_level(R"("mvoes": 3)"),
                                               design_of(small_level(R"("moves": 3)")))),
              testing::HasSubstr("mvoes"));
}

}  // namespace
}  // namespace tercet
