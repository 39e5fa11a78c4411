#include <gmock/gmock.h>

#include "format/support.hpp"

namespace tercet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(LevelFile, OnlyTheGridIsRequired) {
  const LevelDesign expected{.width = 2, .height = 1, .grid = {Piece::gem(Color::random), Piece{}}};
  EXPECT_EQ(design_of(R"({"grid": [". _"]})"), expected);
}

TEST(LevelFile, EveryKeyIsRead) {
  const LevelDesign design = design_of(level_with_every_key);
  EXPECT_EQ(design.id, "12");
  EXPECT_TRUE(design.id_is_number);
  EXPECT_EQ(design.name, "Dégel");
  EXPECT_EQ(design.meta, R"({"z":[1.10,null],"A":12345678901234567890123})");
  EXPECT_THAT(design.colors, ElementsAre(2, 0, 0, 1, 1, 0, 0, 0));
  EXPECT_EQ(design.moves, 20);
  EXPECT_EQ(design.seconds, 90);
  EXPECT_THAT(design.goals,
              ElementsAre(Goal{{Subject::Kind::color, 0}, 15}, Goal{{Subject::Kind::jelly}},
                          Goal{{Subject::Kind::blocker, blockers::acorn}, 2}));
  EXPECT_THAT(*design.stars, ElementsAre(100, 200, 300));
  EXPECT_EQ(design.rules, (Rules{.match = 4,
                                 .specials = {false, true, false, true},
                                 .keep_swaps = true,
                                 .multiplier = false,
                                 .shuffle = false,
                                 .finale = false,
                                 .points = {10, 20}}));
  EXPECT_EQ(
      design.pieces.back(),
      (Blocker{.name = "redcrate", .layers = 2, .damaged_by_match = 1, .damaged_by_blast = true}));
  EXPECT_EQ(design.grid[design.index({2, 2})], Piece::of_blocker(blockers::predefined, 2));
  EXPECT_EQ(design.jelly[design.index({3, 2})], 3);
  EXPECT_EQ(design.locks[design.index({0, 1})], 2);
  EXPECT_EQ(design.flow[design.index({1, 2})], Direction::right);
  const Spawner scripted{
      .cells = {{2, 0}, {3, 0}},
      .queue = {Piece::gem(Color::red), Piece::of_blocker(blockers::acorn)},
      .weights = {{Piece::gem(Color::random), 9},
                  {{.kind = PieceKind::gem, .color = Color::random, .fuse = 9}, 1}},
      .caps = {{{Subject::Kind::fuse}, 1}}};
  EXPECT_THAT(*design.spawners, ElementsAre(Spawner{.cells = {{1, 0}}}, scripted));
  EXPECT_THAT(*design.exits, ElementsAre(Cell{3, 2}));
  EXPECT_THAT(design.portals, ElementsAre(Portal{{3, 2}, {0, 1}}));
  EXPECT_THAT(design.conveyors, ElementsAre(ElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{3, 0})));
}

TEST(LevelFile, IsWrittenAsAPersonWouldLayItOut) {
  EXPECT_EQ(write_level(must(read_level(level_with_every_key))), level_with_every_key);
}

TEST(LevelFile, LabelsThatAreNotJsonAreWrittenAsText) {
  LevelDesign design = design_of(R"({"grid": ["."]})");
  design.id = "twelve";
  design.id_is_number = true;
  design.meta = "{oops";
  const LevelDesign again = design_of(write_level(must(Level::create(design))));
  EXPECT_EQ(again.id, "twelve");
  EXPECT_EQ(again.meta, R"("{oops")");
}

TEST(LevelFile, ALongMetaStillFitsOnceWritten) {
  std::string numbers = "0";
  while (numbers.size() < max_level_bytes / 3) numbers += ",0";
  const Level level = must(read_level(small_level(R"("meta": [)" + numbers + "]")));
  EXPECT_LT(write_level(level).size(), max_level_bytes);
}

TEST(LevelFile, FilesAsPeopleSaveThemGiveTheCleanResult) {
  const LevelDesign clean =
      design_of(R"({"moves": 20, "goals": {"rock": "all"}, "grid": ["r g #", "b rock _"]})");
  for (
      const std::string_view text : {
          "\xef\xbb\xbf{\"moves\": 20,\r\n\"goals\": {\"rock\": \"all\"},\r\n\"grid\": [\"r g #\", "
          "\"b rock _\"]}\r\n",
          "// top\n{\"moves\": 20/* } */, \"goals\": {\"rock\": \"all\"}, \"grid\": [\"r g #\", "
          "\"b rock _\"]} // end",
          "{\"moves\": 20, \"goals\": {\"rock\": \"all\"}, \"grid\": [\"r\tg\t#\", "
          "\"b\\trock\\t_\"]}",
          R"({"Moves": 20, "GOALS": {"Rock": "ALL"}, "Grid": ["R G #", "B ROCK _"]})",
          R"({"moves": 20.0, "goals": {"rock": "all"}, "grid": ["r,g,#", " b, rock, _, "]})",
          R"({"grid": ["rg#", "b rock _"], "moves": 2e1, "seconds": null, "goals": {"rock": "all"}})",
      })
    EXPECT_EQ(design_of(text), clean) << text;
}

TEST(LevelFile, ARowOfOneWordIsATokenIfItCanBe) {
  EXPECT_EQ(design_of(R"({"grid": ["crate2", "r-", "r:5"]})").width, 1);
  EXPECT_EQ(design_of(R"({"grid": ["crow", "roc."]})").width, 4);
}

TEST(LevelFile, AnUnlistedRunLengthScoresAsTheNextShorter) {
  const auto points = [](const std::string& rules) {
    return design_of(small_level(R"("rules": {)" + rules + "}")).rules.points;
  };
  EXPECT_THAT(points(R"("points": {"6": 9, "3": 1})"), ElementsAre(1, 1, 1, 9));
  EXPECT_THAT(points(R"("points": {"3": 1, "4": 2, "5": 3}, "match": 4)"), ElementsAre(2, 3));
  EXPECT_THAT(points(R"("points": {"3": 7}, "match": 5)"), ElementsAre(7));
  EXPECT_THAT(points(R"("match": 5)"), ElementsAre(60, 120, 200));
}

TEST(LevelFile, PiecesBreakByDefaultUnlessTheyExit) {
  const LevelDesign design =
      design_of(small_level(R"("pieces": {"Ice": {}, "egg": {"loose": true, "exits": true}})"));
  EXPECT_EQ(
      design.pieces[6],
      (Blocker{.name = "ice", .damaged_by_match = Blocker::any_color, .damaged_by_blast = true}));
  EXPECT_EQ(design.pieces[5], (Blocker{.name = "egg", .loose = true, .exits = true}));
}

TEST(LevelFile, MistakesNameTheirKeyAndTheirFix) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "is empty"},
      {"[]", "Expected an object"},
      {"{}", R"(grid: The key "grid" is missing)"},
      {R"({"grid": ["."]} x)", "not valid JSON"},
      {std::string("{\0\"\0", 4), "Save the file as UTF-8"},
      {"{\"name\": \"D\xe9gel\"}", "Save the file as UTF-8"},
      {small_level(R"("moves": NaN)"), R"("NaN" is not valid JSON)"},
      {"{\xc2\xa0}", "non-breaking space"},
      {"{'grid': []}", "straight double quotes"},
      {R"({"grid": ["." "."]})", "comma or a bracket missing"},
      {R"({"grid": [".", /* last */ ]})", "no comma after the last item"},
      {R"({"tercet": 3, "board": 1})", "format version 3"},
      {R"({"tercet_replay": 1})", "This is a replay"},
      {R"({"grid": []})", "grid: There are 0 rows"},
      {R"({"grid": [".", ""]})", "grid[1]: This row has no cells"},
      {R"({"grid": [["r", "g"]]})", "grid[0]: Expected a row as one text"},
      {R"({"grid": ["................."]})", "17 columns, and the limit is 16"},
      {R"({"grid": ["..", "...", "..."]})", "grid c1: Row 1 has 2 cells, and the board is 3 wide"},
      {R"({"grid": ["rgé"]})", R"(grid c1: Unknown token "é")"},
      {R"({"grid": ["crat"]})", R"(grid a1: Unknown token "crat". Did you mean "crate"?)"},
      {small_level(R"("colours": 5)"), R"(Did you mean "colors"?)"},
      {small_level(R"("moves": 1, "moves": 2)"), "given twice"},
      {small_level(R"("moves": 1, "Moves": 2)"), "given twice"},
      {small_level(R"("moves": "20")"), "moves: Expected a whole number without quotes"},
      {small_level(R"("moves": 2.5)"), "moves: Expected a whole number, not 2.5"},
      {small_level(R"("moves": 4294967297)"), "moves: 4294967297 is far out of range"},
      {small_level(R"("colors": 9)"), "colors: Expected a number from 3 to 8"},
      {small_level(R"("colors": {"pink": 1})"), "colors.pink: Unknown name"},
      {small_level(R"("goals": {"crates": 1})"), R"(Did you mean "crate"?)"},
      {small_level(R"("goals": {"red": true})"), "goals.red: Expected a count"},
      {small_level(R"("stars": [1, 2])"), "stars: Expected three scores"},
      {small_level(R"("jelly": ["111"])"), "jelly: There are 1 rows, and the grid has 3"},
      {small_level(R"("locks": ["...", ".4.", "..."])"), "locks b2:"},
      {small_level(R"("flow": ["vvv", "vvv", "vvd"])"), "flow c3:"},
      {small_level(R"("spawners": [{"cells": []}])"), "spawners[0].cells: Name a cell"},
      {small_level(R"("portals": ["a3", "c1"])"), "portals[0]: Expected a pair"},
      {small_level(R"("conveyors": ["a3", "b3"])"), "conveyors[0]: Expected each conveyor"},
      {small_level(R"("pieces": {"ice": {"damaged_by": ["blats"]}})"), R"(Did you mean "blast"?)"},
      {small_level(R"("rules": {"refill": "false"})"), "rules.refill: Expected true or false"},
      {small_level(R"("rules": {"swap": "stay"})"), "Use revert or keep"},
      {small_level(R"("rules": {"points": {"4": 1}})"), R"(Add the key "3")"},
      {small_level(R"("rules": {"points": {"x": 1}})"), "not the length of a run"},
  };
  for (const auto& [text, message] : mistakes)
    EXPECT_THAT(problems_of(read_level(text)), HasSubstr(message)) << text;
}

TEST(LevelFile, ProblemsPointAtTheirPlace) {
  struct Case {
    std::string text;
    int line = 0;
    int column = 0;
  };
  const std::vector<Case> cases{
      {"{\n  \"grid\": [\". . .\",\n  \". x .\"]}", 3, 6},
      {"{\r\n\"name\": \"é\\\"\", /* : */ \"Moves\": 0, \"grid\": [\".\"]}", 2, 33},
      {"{\"grid\": [\".\"],\n \"colours\": 5}", 2, 2},
      {"{\"grid\": [\".\"],\n}", 1, 15},
      {"{\"grid\": [\".#\"],\n\"jelly\": [\".1\"]}", 2, 13},
      {"{\"grid\": [\".\"], \"spawners\": [{\"weights\":\n{\".\": 1, \".:9\": 0}}]}", 2, 17},
      {"\xef\xbb\xbf{\"grid\": [\".\"], \"exits\": [\"a1\", \"b1\"]}", 1, 33},
  };
  for (const auto& [text, line, column] : cases) {
    const auto level = read_level(text);
    ASSERT_FALSE(level) << text;
    EXPECT_EQ(std::pair(level.problems()[0].line, level.problems()[0].column),
              std::pair(line, column))
        << text;
  }
}

TEST(LevelFile, LimitsAreNamed) {
  const auto nested = [](int depth) {
    return small_level(R"("meta": )" + std::string(depth - 1, '[') + std::string(depth - 1, ']'));
  };
  const Level deepest = must(read_level(nested(max_json_depth)));
  EXPECT_EQ(must(read_replay(write_replay(record(deepest, 0, {})))).level.design(),
            deepest.design());
  EXPECT_THAT(problems_of(read_level(nested(max_json_depth + 1))), HasSubstr("limit of 64"));
  EXPECT_THAT(problems_of(read_level(nested(100'000))), HasSubstr("limit of 64"));
  EXPECT_THAT(problems_of(read_level(std::string(max_level_bytes + 1, ' '))),
              HasSubstr("limit of 1048576 bytes"));
}

}  // namespace
}  // namespace tercet
