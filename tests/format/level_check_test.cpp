#include <gmock/gmock.h>

#include <bit>

#include "format/support.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(LevelErrors, AreFoundInFiles) {
  const Cases cases{
      {R"({"grid": ["##"]})", "grid: The board is all gaps"},
      {R"({"grid": [".#"], "jelly": ["11"]})", "jelly b1: Jelly cannot lie on a gap"},
      {R"({"grid": [".#"], "locks": ["11"]})", "locks b1: A lock cannot hold"},
      {R"({"grid": ["_"], "locks": ["1"]})", "locks a1: A lock cannot hold"},
      {R"({"grid": ["wall"], "locks": ["1"]})", "locks a1: A lock cannot hold"},
      {R"({"grid": [".#"], "exits": ["b1"]})", "exits[0] b1: b1 is a gap"},
      {R"({"grid": [". crate"], "conveyors": [["a1", "b1"]]})", "[0][1] b1: Nothing fixed"},
      {R"({"grid": [".."], "locks": ["1."], "conveyors": [["a1", "b1"]]})", "a1: Nothing fixed"},
      {R"({"grid": [".."], "flow": ["><"]})", "flow a1: A piece could fall or slide"},
      {R"({"grid": ["wall _", "_ wall", "r _", "wall _", "_ wall"], "flow": ["v^", "v^", "v^", "v^", "v^"]})",
       "in a loop"},
      {small_level(R"("portals": [["a3", "a1"]])"), "portals a1: A piece could fall or slide"},
      {small_level(R"("portals": [["a3", "b1"], ["a3", "c1"]])"), "portals[1] a3: Two portals"},
      {small_level(R"("portals": [["a3", "d1"]])"), "d1 is off the board, which ends at c3"},
      {small_level(R"("conveyors": [["a1"]])"), "at least 2 cells"},
      {small_level(R"("conveyors": [["a1", "b1", "a1"]])"), "on a conveyor twice"},
      {small_level(R"("colors": {"red": 1, "blue": 1, "green": 0})"), "At least 3 colors"},
      {small_level(R"("colors": {"red": -1})"), "colors.red: Expected a whole number from 0"},
      {small_level(R"("moves": 0)"), "moves: Expected a whole number from 1 to 1000000, not 0"},
      {small_level(R"("seconds": 1000001)"), "seconds: Expected"},
      {small_level(R"("stars": [3, 2, 1])"), "the lowest first"},
      {small_level(R"("rules": {"match": 6})"), "rules.match: Expected a whole number from 3 to 5"},
      {small_level(R"("rules": {"points": {"3": -1}})"), "rules.points.3: Expected"},
      {small_level(R"("goals": {"red": 0})"), "goals.red: Expected a whole number from 1"},
      {small_level(R"("goals": {"red": "all"})"), "Give a count"},
      {small_level(R"("goals": {"fuse": 1})"), "Fuses cannot be a goal"},
      {small_level(R"("goals": {"white": 1})"), R"(never holds "white". Add it to "colors")"},
      {small_level(R"("goals": {"flyer": 1})"), R"(Add it to "rules.specials")"},
      {small_level(R"("goals": {"jelly": "all"})"), R"(never holds "jelly")"},
      {small_level(R"("goals": {"acorn": 1})"), R"(never holds "acorn")"},
      {small_level(R"("goals": {"rock": "all"}, "spawners": [{"queue": "rock"}])"), "met at once"},
      {small_level(R"("spawners": ["a1", {"cells": ["a1"]}])"), "as a spawner twice"},
      {small_level(R"("spawners": [{}, {}])"), "spawners[1]: Only one entry"},
      {small_level(R"("spawners": [{"queue": "r crate"}])"),
       "queue[1]: A spawner gives only loose"},
      {small_level(R"("spawners": [{"weights": {"_": 1}}])"), "only loose"},
      {small_level(R"("spawners": [{"weights": {"rock": 1, "rock1": 1}}])"), "two weights"},
      {small_level(R"("spawners": [{"caps": {"red": 1}}])"), "A cap names"},
      {small_level(R"("pieces": {"crate": {}})"), "already means something else"},
      {small_level(R"("pieces": {"red": {}})"), "already means something else"},
      {small_level(R"("pieces": {"ice2": {}})"), "cannot name a piece"},
      {small_level(R"("pieces": {"r": {}})"), "cannot name a piece"},
      {small_level(R"("pieces": {"ice": {"layers": 100}})"), "pieces.ice.layers: Expected"},
      {small_level(R"("pieces": {"ice": {"loose": true, "spreads": true}})"), "Only a fixed piece"},
      {small_level(R"("pieces": {"ice": {"exits": true}})"), "never reaches an exit"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(problems_of(read_level(text)), HasSubstr(message)) << text;
}

TEST(LevelErrors, AreFoundInDesignsThatNoFileCouldHold) {
  using Design = LevelDesign;
  const std::vector<std::pair<void (*)(Design&), std::string>> cases{
      {[](Design& d) { d = {}; }, "grid: A board has 1 to 16"},
      {[](Design& d) { d.width = d.height = -3; }, "grid: A board has 1 to 16"},
      {[](Design& d) { d.grid.pop_back(); }, "grid: Expected one value"},
      {[](Design& d) { d.flow.resize(1); }, "flow: Expected one value"},
      {[](Design& d) { d.flow.assign(9, std::bit_cast<Direction>('x')); }, "not a direction"},
      {[](Design& d) { d.jelly.assign(9, 4); }, "jelly a1: Expected"},
      {[](Design& d) { d.locks.assign(9, -1); }, "locks a1: Expected"},
      {[](Design& d) { d.grid[1] = Piece::of_blocker(99); }, "grid b1: No token"},
      {[](Design& d) { d.grid[1] = Piece::of_blocker(blockers::crate, 0); }, "grid b1: No token"},
      {[](Design& d) { d.grid[1] = Piece::gem(Color::none); }, "grid b1: No token"},
      {[](Design& d) { d.grid[1].special = Special::prism; }, "grid b1: No token"},
      {[](Design& d) { d.grid[1].fuse = 100; }, "grid b1: No token"},
      {[](Design& d) { d.grid[1].layers = 1; }, "grid b1: No token"},
      {[](Design& d) { d.pieces.clear(); }, "must start with the predefined"},
      {[](Design& d) { d.pieces[0].loose = true; }, "must start with the predefined"},
      {[](Design& d) { d.pieces.resize(70); }, "pieces: There are 65 entries"},
      {[](Design& d) { d.rules.points.clear(); }, "rules.points: Give"},
      {[](Design& d) { d.goals.assign(2, {{}, 1}); }, "given twice"},
      {[](Design& d) { d.goals.resize(17); }, "the limit is 16"},
      {[](Design& d) { d.goals = {{{Subject::Kind::color, -1}, 1}}; }, "nothing that a goal"},
      {[](Design& d) { d.goals = {{{Subject::Kind::blocker, 5}, 1}}; }, "nothing that a goal"},
      {[](Design& d) { d.exits = {{Cell{-1, 40}}}; }, "off the board"},
      {[](Design& d) { d.spawners.emplace(1, Spawner{.queue = {Piece::of_blocker(9)}}); },
       "No token"},
      {[](Design& d) { d.spawners.emplace(1).front().queue.resize(256); }, "the limit is 255"},
  };
  for (const auto& [spoil, message] : cases) {
    LevelDesign design = design_of(small_level(R"("moves": 1)"));
    spoil(design);
    EXPECT_THAT(problems_of(Level::create(design)), HasSubstr(message));
  }
}

TEST(LevelWarnings, SayWhatIsProbablyNotMeant) {
  const Cases cases{
      {R"({"grid": [". acorn", ". _"], "goals": {"acorn": 1}})", "leaves during the deal"},
      {R"({"grid": [". crate2"], "goals": {"crate": 3}})", "asks for 3, and the level has 2"},
      {R"({"grid": [". wall"], "goals": {"wall": "all"}})",
       R"(nothing in the level damages "wall")"},
      {R"({"grid": [". wall . . . ."], "jelly": [".1...."], "goals": {"jelly": "all"}})",
       "jelly b1: The jelly goal"},
      {R"({"grid": ["acorn", "wall", ".", ".", ".", "."], "goals": {"acorn": 1}})",
       "grid a1: No fall or slide"},
      {R"({"grid": [".", "wall", ".", "_"]})", "grid a3: No new piece can fill a3 or a4"},
      {R"({"grid": [". wall"], "spawners": ["a1", "b1"]})",
       "spawners[1] b1: This spawner is blocked"},
      {R"({"grid": [". ice"], "goals": {"ice": 1}, "pieces": {"ice": {"damaged_by": ["white"]}}})",
       "nothing in the level damages"},
      {small_level(R"("goals": {"score": 1}, "rules": {"clear": false})"),
       R"("rules.clear" is off)"},
      {small_level(R"("goals": {"red": 10}, "rules": {"refill": false, "specials": []})"),
       "the level has 9"},
      {small_level(R"("goals": {"acorn": 4}, "spawners": [{"queue": "acorn"}])"),
       "the level has 3"},
      {small_level(R"("spawners": ["a1"], "rules": {"refill": false})"),
       R"("rules.refill" is off)"},
  };
  for (const auto& [text, message] : cases) {
    const LevelReport report = check_level(text);
    EXPECT_EQ(describe(report.errors), "");
    EXPECT_THAT(describe(report.warnings), HasSubstr(message)) << text;
    for (const Problem& warning : report.warnings) EXPECT_GT(warning.column, 1) << text;
  }
}

TEST(LevelWarnings, UnusualLevelsThatWorkHaveNone) {
  for (
      const std::string_view text : {
          R"({"grid": ["...."]})",
          R"({"grid": ["rrr.", "____"]})",
          R"({"grid": ["crate", ".", "#", ".", ".", ".", "."]})",
          R"({"grid": [". wall .", "...", "..."]})",
          R"({"grid": [". acorn .", "wall . .", "...", "..."], "exits": ["a4"], "goals": {"acorn": 1}})",
          R"({"grid": [". . . . rock"], "locks": ["....1"], "goals": {"lock": "all", "rock": 1}})",
          R"({"grid": [". . . . moss"], "goals": {"moss": 9}})",
          R"({"grid": ["w . . . .^"], "goals": {"white": 1, "flyer": 1}})",
          R"({"grid": [". . . . wall"], "jelly": ["1...1"], "goals": {"jelly": 1}})",
          R"({"grid": ["...", "..."], "spawners": [{"weights": {"acorn": 1}}], "goals": {"acorn": 50}})",
      }) {
    const LevelReport report = check_level(text);
    EXPECT_EQ(describe(report.errors) + describe(report.warnings), "") << text;
  }
}

}  // namespace
}  // namespace tercet
