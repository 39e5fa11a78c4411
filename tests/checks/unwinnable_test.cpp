// Each cause of a level that cannot be won, beside the nearest level that can.
#include "checks/warnings.hpp"
#include "support/levels.hpp"

namespace tercet {
namespace {

TEST(Unwinnable, EachFaultFileIsToldItsCause) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"unwinnable/all-locked",
       "grid: Every game is stuck before its first move: no two loose pieces are side by side. "
       "Add gems, or remove some locks, blockers or gaps."},
      {"unwinnable/cap-of-zero",
       "goals.acorn: This goal is out of reach: it asks for 2, and the level has none. A cap of 0 "
       "keeps the spawner on a1 from giving 'acorn'. Raise the cap."},
      {"unwinnable/dealt-away",
       "goals.lock: In all 12 sample deals, the board starts with no 'lock', and the goal asks for "
       "9. A match in the deal wears its locks away before the first move, and counts for nothing. "
       "Break up the match at b4."},
      {"unwinnable/island",
       "goals.jelly h1: This goal is out of reach: no match or blast can reach 'jelly' on h1. Move "
       "it, or make room for matches there."},
      {"unwinnable/no-red-comes",
       "goals.red: In all 12 sample deals, the board starts with at most 16 'red', and the goal "
       "asks for 100. Only a shuffle that recolors gems could make up the rest. No spawner gives "
       "'red'. Add it to a spawner's 'weights', or lower the goal."},
      {"unwinnable/sealed-acorn",
       "grid a1: No fall or slide takes 'acorn' from here to an exit, and nothing else can, so the "
       "goal is out of reach. Give it a way to an exit, through cells that can be cleared."},
      {"unwinnable/too-few-moves",
       "goals.acorn: This goal is out of reach: it asks for 100, and 5 moves can bring 30 at most, "
       "because a spawner gives only one 'acorn' in each turn. Lower the goal, or add moves."},
      {"unwinnable/too-small",
       "grid: Every game is stuck before its first move: no swap lines up 3 gems of one color. "
       "Make the board larger, or free more of its gems."},
      {"won-by-the-deal",
       "goals.lock: In all 12 sample deals, this goal is already met, because the deal leaves no "
       "'lock'. A match in the deal wears its locks away before the first move, and counts for "
       "nothing. Break up the match at b4."},
  };
  for (const auto& [file, warning] : files)
    EXPECT_EQ(warnings_of(test::read_project_file("tests/faults/" + file + ".json")),
              warning + '\n');
}

TEST(Unwinnable, NoShippedLevelHasAWarning) {
  for (const std::string& file : test::shipped_levels())
    EXPECT_EQ(describe(check_level(test::read_project_file("levels/" + file),
                                   test::project_files("levels/" + file))
                           .warnings),
              "")
        << file;
}

TEST(Unwinnable, TheDealTakesWhatAGoalCounts) {
  expect_warning("'goals': {'white': 3}, 'grid': ['.....', '.....', '%']", "www..", "ww.w.",
                 "starts with no 'white', and the goal asks for 3. A match in the deal is cleared");
  expect_warning("'goals': {'flyer': 1}, 'grid': ['.....', '.....', '%']", "w w^ w . .",
                 "w w^ . w .", "Break up the match at a3");
  expect_warning("'goals': {'white': 3}, 'grid': ['w....', '%....', '_ww..', '.....']", "_", ".",
                 "Keep gems from falling into a match");
  expect_warning("'goals': {'acorn': 1}, 'grid': ['acorn . . .', 'w...', 'w...', '%...']", "w", ".",
                 "starts with no 'acorn', and the goal asks for 1. A piece that reaches an exit");
  expect_warning(
      "'goals': {'acorn': 1}, 'spawners': [{}, {'cells': ['a1'], 'queue': 'acorn'}], "
      "'grid': ['_...', '_...', '%...']",
      "_", ".", "grid a1: The first piece of this spawner's queue leaves");
}

TEST(Unwinnable, TheDealMeetsAGoal) {
  expect_warning("'goals': {'acorn': 'all'}, 'grid': ['acorn . . .', 'w...', 'w...', '%...']", "w",
                 ".", "already met, because the deal leaves no 'acorn'");
}

TEST(Unwinnable, TheFirstPositionIsStuck) {
  expect_warning("'grid': ['rgb', 'gbr', 'yoy'], 'rules': {'no_moves': '%'}", "end", "shuffle",
                 "stuck before its first move: no swap is legal, and 'rules.no_moves' is 'end'");
  expect_warning("'grid': ['....', '....', '....'], 'rules': {'match': %}", "5", "4",
                 "Every game is stuck before its first move: no swap lines up 5 gems");
  expect_warning("'grid': ['..', '..'], 'rules': {'swap': '%'}", "revert", "keep", "Every game");
  expect_warning("'grid': ['. %']", ".", "@", "Every game");
  expect_warning("'grid': ['___', '___', '___'], 'spawners': [{'weights': {'%': 1}}]", "r*", ".",
                 "the deal never stops matching");
}

TEST(Unwinnable, AStuckLevelIsNotToldWhatFollowsFromThat) {
  EXPECT_EQ(warnings_of("{'grid': ['..', '..'], 'goals': {'red': 50, 'line': 1, 'score': 9}}"),
            warnings_of("{'grid': ['..', '..']}"));
}

TEST(Unwinnable, NoSpawnerGivesWhatIsWanted) {
  expect_warning(on_open_board("'goals': {'red': 40}, 'spawners': [{'weights': {'b': 1, '%': 1}}]"),
                 "g", ".", "No spawner gives 'red'.");
  expect_warning(on_open_board("'goals': {'red': 40}, 'spawners': [{'weights': {'%': 1}}]"), "rock",
                 "acorn", "the level has 33 at most, counting the specials");
  expect_warning(on_open_board("'goals': {'red': 40}, 'spawners': [{'weights': {'rock': 1}%}]"), "",
                 ", 'caps': {'rock': 3}", "No spawner gives 'red'.");
  expect_warning(
      on_open_board("'goals': {'white': 9}, 'spawners': [{'weights': {'.': 5, 'w:9': 1}, "
                    "'caps': {'fuse': %}}]"),
      "0", "1", "A cap of 0 keeps the spawner on a1 from giving 'white'");
  expect_warning(on_open_board("'goals': {'rock': %}, 'spawners': [{'queue': 'rock rock'}]"), "11",
                 "10", "has 10 at most. No spawner gives 'rock' after its queue");
  expect_warning(on_open_board("'goals': {'red': %}, 'rules': {'refill': false}"), "22", "8",
                 "No more come, because 'rules.refill' is off");
  expect_warning(
      "'goals': {'rock': 1}, 'grid': ['....#.', '....%'], 'rules': {'specials': []}, "
      "'spawners': [{}, {'cells': ['f1'], 'weights': {'rock': 1}}]",
      "##", "..", "The spawner on f1 never gives 'rock', because nothing can empty");
}

TEST(Unwinnable, AMadeSpecialIsOneMoreGemOfItsColor) {
  expect_warning("'goals': {'white': %}, 'grid': ['ww.w.', '..w..', '.....']", "6", "5",
                 "it asks for 6, and the level has 5 at most");
}

TEST(Unwinnable, TheMovesBringTooLittle) {
  expect_warning(on_open_board("'moves': 2, 'goals': {'acorn': %}, "
                               "'spawners': [{'weights': {'.': 5, 'acorn': 1}}]"),
                 "16", "15", "2 moves can bring 15 at most");
  expect_warning("'moves': 5, 'goals': {'moss': %}, 'grid': ['....', '....', '. moss . .']", "6",
                 "5", "5 moves can bring 5 at most, because 'moss' grows by only one piece");
  expect_warning(on_open_board("'moves': 1, 'goals': {'red': %}"), "5000", "50",
                 "1 move can bring 2500 at most, even with the longest cascades");
  expect_warning(on_open_board("'goals': {'score': 1000000}, 'rules': {'refill': %}"), "false",
                 "true", "The pieces run out");
}

TEST(Unwinnable, NothingReachesACell) {
  const std::string island =
      "'grid': ['.....###', '.....###', '.....###', '########', '# # # # # # # ";
  const std::string under_it = "['........', '........', '........', '........', '.......1']";
  const std::string specials = ", 'rules': {'specials': [%]}";
  expect_warning(island + ".'], 'goals': {'jelly': 1}, 'jelly': " + under_it + specials,
                 "'line', 'bomb'", "'prism'", "no match or blast can reach 'jelly' on h5");
  expect_warning(island + ".'], 'goals': {'lock': 'all'}, 'locks': " + under_it + specials,
                 "'bomb'", "'flyer'", "no match or blast can reach 'lock' on h5");
  expect_warning(island + "crate'], 'goals': {'crate': 'all'}" + specials, "'line'", "'flyer'",
                 "no match or blast can damage 'crate' on h5");
  expect_warning(island + "rock'], 'goals': {'rock': 1}, 'rules': {'specials': []}%", "",
                 ", 'conveyors': [['h5', 'a1']]", "no match or blast can damage 'rock' from h5");
  expect_warning(
      "'grid': ['....#...', '....####'], 'jelly': ['1....111', '........'], "
      "'rules': {'specials': []}, 'goals': {'jelly': %}",
      "2", "1", "on f1, g1 or h1, which leaves 1 of the 2 that the goal asks for");
  expect_warning("'grid': ['....', '....', '....'], 'goals': {'%': 1}", "prism", "line",
                 "the board has no room for a match that makes 'prism'");
  expect_warning("'grid': ['....', '....', '%'], 'goals': {'white': 1}, 'rules': {'specials': []}",
                 "w...", "ww.w", "no match or blast can reach 'white'");
}

TEST(Unwinnable, OnlyAnAcornThatSwapsCanFreeIsToldSo) {
  const std::string rest = "'goals': {'acorn': 1}, 'exits': ['c3'], 'rules': {'specials': []}}";
  EXPECT_EQ(warnings_of("{'grid': ['acorn . . .', '....', '....'], " + rest),
            "grid a1: No fall or slide takes 'acorn' from here to an exit. Only swaps could get it "
            "out.\n");
  expect_warning(
      "'grid': ['. . . . # acorn', '....#.'], 'goals': {'acorn': 1}, "
      "'rules': {'specials': [%]}",
      "", "'line'", "and nothing else can, so the goal is out of reach");
}

TEST(Unwinnable, PiecesThatExitScoreEvenIfMatchesStay) {
  expect_warning(
      "'grid': ['% . .', '...', '...'], 'goals': {'score': 500}, "
      "'rules': {'clear': false, 'swap': 'keep'}",
      ".", "acorn", "'rules.clear' is off");
}

}  // namespace
}  // namespace tercet
