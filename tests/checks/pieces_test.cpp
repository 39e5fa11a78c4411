// Each warning about pieces, covers, floors and triggers, beside the nearest level without it.
#include <filesystem>

#include "checks/warnings.hpp"
#include "format/rulebook_file.hpp"
#include "support/levels.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;

LevelReport check_as_rulebook(const std::string& text) { return format::check_rulebook(text, {}); }

// Four rows of gems over a fifth.
std::string above(const std::string& last_row, const std::string& keys) {
  return "'grid': ['.....', '.....', '.....', '.....', '" + last_row + "'], " + keys;
}

std::string in_last_row(const std::string& key, const std::string& row) {
  return "'" + key + "': ['.....', '.....', '.....', '.....', '" + row + "'], ";
}

std::string with_large(const std::string& name, const std::string& keys) {
  return "'grid': ['.....', '.....', '.....', '" + name + " + . . .', '+ + . . .'], " + keys;
}

TEST(Chains, ACounterNeedsSomethingThatCountsIt) {
  const std::string letters = "'goals': {'letters': 50}, 'pieces': {'box': {'layers': 'endless', ";
  const std::string counts = "'on': {'hit': [{'count': 'letters'}]}}}";
  expect_warning(above("% . . . .", letters + counts), ".", "box",
                 "goals.letters: This goal is out of reach: no chain of effects counts 'letters'. "
                 "The 'hit' effects of 'box' would count it, but the level never holds 'box'.");
  expect_warning(above("box . . . .", "'rules': {'specials': [%]}, " + letters +
                                          "'damaged_by': ['blast'], " + counts),
                 "", "'line'", "would count it, but no match or blast can damage 'box'.");
}

TEST(Chains, EachLinkMustHold) {
  const std::string pieces =
      "'pieces': {'grass': {'kind': 'floor'}, "
      "'bush': {'on': {'destroyed': [{'place': 'grass', 'in': {'box': 3}}]}}, "
      "'seed': {'on': {'destroyed': [{'become': 'bush'}]}}}, ";
  expect_warning(above("% . . . .", pieces + "'goals': {'grass': 4}"), ".", "seed",
                 "it asks for 4, and the level has none. The 'destroyed' effects of 'bush' would "
                 "bring it, but the level never holds 'bush'.");
  expect_warning(above(". . seed . .", pieces + "'goals': {'grass': %}"), "10", "9",
                 "the level has 9 at most. That includes all that effects can bring.");
}

TEST(Chains, ALevelOfALargeRulebookKeepsThePieceThatAGoalWaitsFor) {
  std::string text = R"({"grid": ["....", "....", "...."], "goals": {"grass": 3}, "pieces": {)";
  for (int row = 0; row < max_own_pieces; ++row)
    text += "\"spare" + std::to_string(row) + "a\": {}, ";
  text += R"("grass": {"kind": "floor"}, )"
          R"("bush": {"on": {"destroyed": [{"place": "grass", "in": "board"}]}}}})";
  EXPECT_THAT(warnings_of(write_level(must(read_level(text)))), HasSubstr("never holds 'bush'"));
}

TEST(Chains, ATriggerCanBringAColorOrASpecial) {
  const auto egg = [](const std::string& token, const std::string& goal) {
    return above("% . . . .", "'pieces': {'egg': {'on': {'destroyed': [{'become': '" + token +
                                  "'}]}}}, 'goals': {'" + goal + "': 1}");
  };
  expect_warning(egg("w", "white"), ".", "egg", "effects of 'egg' would bring it");
  expect_warning(egg(".^", "flyer"), ".", "egg", "effects of 'egg' would bring it");
}

TEST(Chains, StagesAddUp) {
  const std::string stages =
      "'pieces': {'shut': {'family': 'chest', 'size': [2, 2], 'layers': 2, "
      "'on': {'destroyed': [{'become': 'open'}]}}, "
      "'open': {'family': 'chest', 'size': [2, 2], 'layers': 10, "
      "'on': {'hit': [{'count': 'plates', 'by': 2}]}}}, 'goals': ";
  expect_warning(with_large("shut", stages + "{'chest': %}"), "13", "12", "has 12 at most");
  expect_warning(with_large("shut", stages + "{'plates': %}"), "21", "20",
                 "has 20 at most. Lower the goal, or add more of what counts it.");
  expect_warning(with_large("shut", stages + "{'chest': {'pieces': %}}"), "2", "1",
                 "has 1 at most");
  expect_warning(with_large("shut", stages + "{'%': {'pieces': 1}}"), "shut", "open",
                 "'shut' always becomes another of its family as it goes");
}

TEST(Chains, KeptLayersCount) {
  expect_warning(above("ore5 . . . .",
                       "'pieces': {'bar': {}, 'ore': {'on': {'turn': [{'become': 'bar', "
                       "'keep_layers': %}]}}}, 'goals': {'bar': 5}"),
                 "false", "true", "has 1 at most");
}

TEST(Chains, ACircleOfStagesNeverRunsOut) {
  const std::string lamp =
      "'pieces': {'lit': {'family': 'lamp', 'on': {'destroyed': [{'become': 'dark'}]}}, "
      "'dark': {'family': 'lamp', 'on': {'destroyed': [{'become': %}]}}}, 'goals': ";
  expect_warning(above("lit . . . .", lamp + "{'lamp': 500}"), "'.'", "'lit'", "has 2 at most");
  for (const std::string mended : {"{'lit': 1, '.': 1}", "'lit', 'every': 2"}) {
    expect_warning(above("lit . . . .", lamp + "{'lamp': {'pieces': 1}}"), "'lit'", mended,
                   "always becomes another of its family");
    expect_warning(above("lit . . . .", lamp + "{'lamp': 'all'}"), "'lit'", mended,
                   "'lamp' on a5 never goes for good. It always becomes another of its family.");
  }
}

TEST(Chains, APieceCountsIfSomethingElseCanTakeItsCellFirst) {
  expect_warning(
      above("lit . . . .",
            "'pieces': {'lit': {'family': 'lamp', 'on': {'destroyed': [{'become': 'lit'}]}}}, "
            "'specials': {'bee': {'made_by': ['square'], "
            "'does': [{'fly': 1, 'does': [{'blast': 'self'}%]}]}}, "
            "'goals': {'lamp': {'pieces': 1}}"),
      "", ", {'become': '.'}", "always becomes another of its family");
}

TEST(Chains, ATurnComesOnceForEachMove) {
  expect_warning(above("clock . . . clock",
                       "'moves': 10, 'goals': {'ticks': %}, "
                       "'pieces': {'clock': {'on': {'turn': [{'count': 'ticks', 'every': 3}]}}}"),
                 "7", "6", "has 6 at most");
}

TEST(Chains, AHeldStrikeReachesWhatNoMatchDoes) {
  expect_warning(
      "'grid': ['. . . . # #', '. . . . # #', '. . . . keg crate'], 'goals': {'crate': 'all'}, "
      "'rules': {'specials': []}, 'pieces': {'keg': {'layers': 'endless', 'on': {'hit': [{'blast': "
      "%}]}}}",
      "'self'", "'beside'", "no match or blast can damage 'crate' on f3");
}

TEST(Chains, TriggersWorkWhereMatchesStay) {
  expect_warning(above("% . . . .",
                       "'rules': {'clear': false}, 'goals': {'ticks': 2}, "
                       "'pieces': {'clock': {'on': {'turn': [{'count': 'ticks'}]}}}"),
                 ".", "clock", "out of reach");
}

TEST(Budgets, BoundWhatWeightsAndPlaceBring) {
  const std::string weights = "'spawners': [{'weights': {'.': 5, 'rock': 1}}], ";
  expect_warning(above("rock . . . .", weights + "'budget': {'rock': 10}, 'goals': {'rock': %}"),
                 "12", "11", "has 11 at most. The budget for 'rock' is 10. Raise it");
  expect_warning(above("hen . . . .",
                       "'pieces': {'hen': {'layers': 'endless', 'on': {'hit': [{'place': "
                       "{'white_egg': 1, 'brown_egg': 1}, 'in': 'board', 'pick': 1}]}}, "
                       "'white_egg': {'family': 'egg'}, 'brown_egg': {'family': 'egg'}}, "
                       "'budget': {'egg': 4}, 'goals': {'egg': {'pieces': %}}"),
                 "5", "4", "has 4 at most. The budget for 'egg' is 4.");
  expect_warning(on_open_board("'spawners': [{'weights': {'.': 5, '.^': 1}}], "
                               "'budget': {'flyer': 3}, 'goals': {'flyer': %}, "
                               "'rules': {'specials': []}"),
                 "4", "3", "has 3 at most. The budget for 'flyer' is 3.");
}

TEST(Budgets, AndCooldownsLetRandomGemsIn) {
  const std::string red = "'goals': {'red': 60}, 'spawners': [{'weights': {'rock': 1}";
  expect_warning(on_open_board(red + "}]%"), "", ", 'budget': {'rock': 3}",
                 "No spawner gives 'red'");
  expect_warning(on_open_board(red + "%}]"), "", ", 'cooldown': {'rock': 2}",
                 "No spawner gives 'red'");
}

TEST(WholePieces, MustBeAbleToGo) {
  const std::string goal = "}}, 'goals': {'urn': {'pieces': 1}}";
  expect_warning(above("urn . . . .", "'pieces': {'urn': {'layers': %" + goal), "'endless'", "9",
                 "'urn' is endless, and never goes. Only a piece that goes is counted");
  expect_warning(above("urn . . . .", "'pieces': {'urn': {'damaged_by': [%]" + goal), "", "'blast'",
                 "nothing damages 'urn'.");
  EXPECT_EQ(warnings_of('{' + above("urn . . . .",
                                    "'pieces': {'urn': {'layers': 'endless'}}, "
                                    "'goals': {'urn': 500}}")),
            "");
}

TEST(WholePieces, OneCellOfALargePieceIsEnoughToHit) {
  expect_warning(
      "'grid': ['safe + # # #', '+ + # # #', '# % # # #', '.....', '.....', '.....'], "
      "'rules': {'specials': []}, 'pieces': {'safe': {'size': [2, 2]}}, 'goals': {'safe': 'all'}, "
      "'spawners': [{'cells': ['a4', 'b4', 'c4', 'd4', 'e4', 'a1', 'b1']}]",
      "#", ".", "no match or blast can damage 'safe' on a1.");
}

TEST(Covers, KeepHitsOffWhatIsUnderThem) {
  expect_warning(
      above("crate . . . .", in_last_row("covers", "dome . . . .") +
                                 "'goals': {'crate': 'all'}, "
                                 "'pieces': {'dome': {'kind': 'cover', 'damaged_by': [%]}}"),
      "", "'match'", "no match or blast can damage 'crate' on a5");
}

TEST(Covers, ThatHideLeaveNoMatchThroughThem) {
  expect_warning(
      "'grid': ['....#...', '....####'], 'covers': ['. . . . . fog fog fog', '........'], "
      "'rules': {'specials': [], 'refill': false}, 'goals': {'fog': 1}, "
      "'pieces': {'fog': {'kind': 'cover', 'hides': %, 'layers': 3}}",
      "true", "false", "no match or blast can damage 'fog' on f1, g1 or h1");
}

TEST(Covers, CanBeWornAwayByTheDeal) {
  const std::string ice =
      in_last_row("covers", "ice . . . .") + "'pieces': {'ice': {'kind': 'cover'}}, ";
  expect_warning(
      above("%", ice + "'goals': {'ice': 'all'}"), "www..", "ww.w.",
      "already met, because the deal leaves no 'ice'. A match in the deal wears its covers");
  expect_warning(above("%", ice + "'goals': {'ice': 1}"), "www..", "ww.w.",
                 "the board starts with no 'ice', and the goal asks for 1.");
}

TEST(Floors, ABuriedOneMustLieBare) {
  expect_warning(above(". % . . .", in_last_row("floors", "bone + . . .") +
                                        "'goals': {'bone': 'all'}, 'pieces': {'bone': "
                                        "{'kind': 'floor', 'buried': true, 'size': [2, 1]}}"),
                 "wall", "crate", "'bone' on a5 never lies bare");
}

TEST(Floors, FillNeedsAWayToEveryCell) {
  const std::string fill = "'goals': {'jam': 'fill'}, 'pieces': {'jam': {'kind': 'floor'";
  const std::string one = in_last_row("floors", "jam . . . .");
  for (const std::string trait : {", 'carried': true", ", 'spreads': true"})
    expect_warning(above(". . . . wall", one + fill + "%}}"), "", trait,
                   "nothing can spread 'jam', and it is not on a1, b1");
  expect_warning(on_open_board(in_last_row("floors", "jam . . . slab") + fill +
                               ", 'carried': true}, 'slab': {'kind': 'floor', 'damaged_by': [%]}}"),
                 "", "'match'", "'jam' cannot get to e5.");
  expect_warning(
      above(". . pot . .", fill + "}, 'pot': {'on': {'destroyed': [{'place': 'jam', 'in': %}]}}}"),
      "{'box': 3}", "'board'", "25 cells need 'jam', and the level has enough for 9 at most");
}

TEST(Floors, AGoalOnWhatOnlyEffectsBringIsMetFromTheStart) {
  expect_warning(above(". . bush . .",
                       "'pieces': {'grass': {'kind': 'floor'}, 'bush': {'on': {'destroyed': "
                       "[{'place': 'grass', 'in': {'box': 3}}]}}}, 'goals': {'grass': 'all'%}"),
                 "", ", 'bush': 'all'",
                 "every goal is already met, this one because the level starts with no 'grass'.");
}

TEST(Fences, KeepMatchesAway) {
  expect_warning(
      "'grid': ['. . . . #', '. . . . #', '. . . . crate'], 'rules': {'specials': []}, "
      "'goals': {'crate': 1}, 'fences': [['d3', '%']]",
      "e3", "c3", "no match or blast can damage 'crate' on e3");
  expect_warning("'grid': ['....', '....'], 'fences': [['b1', 'c1']%]", ", ['b2', 'c2']", "",
                 "Every game is stuck");
}

TEST(NeededColors, AreDealt) {
  const std::string rack =
      "'colors': %, 'goals': {'rack': 'all'}, 'pieces': {'rack': {'size': [2, 2], "
      "'needs': ['red', 'blue', 'purple']";
  expect_warning(
      with_large("rack", rack + "}}"), "4", "6",
      "pieces.rack.needs: 'rack' needs 'blue' and 'purple', which the level never deals. "
      "Blasts could still take its layers.");
  expect_warning(with_large("rack", rack + "}}, 'rules': {'specials': []}"), "5", "6",
                 "No blast can reach it either.");
  expect_warning(
      with_large("rack", rack + ", 'damaged_by': []}}"), "5", "6",
      "'rack' on a4 never goes for good. That is because no match of 'purple' can reach");
  EXPECT_THAT(warnings_of("{" + with_large("rack",
                                           "'colors': 5, 'goals': {'rack': 1}, 'pieces': {'rack': "
                                           "{'size': [2, 2], 'needs': ['red', 'purple']}}}")),
              testing::Not(HasSubstr("out of reach")));
}

TEST(NeededColors, MayComeAnotherWayOrBeMetAlready) {
  const std::string rack = "'pieces': {'rack': {'needs': ['red', 'white']}}";
  expect_warning(above("% . . . .", rack), "rack", "rack:r", "'rack' needs 'white'");
  expect_warning(above("rack . . . .", rack + ", 'spawners': [{'weights': {'.': 4, '%': 1}}]"), "c",
                 "w", "'rack' needs 'white'");
  expect_warning(above("rack w %", rack + ", 'rules': {'specials': []}"), ". . .", "w . w",
                 "cannot do that");
}

TEST(NeededColors, DrainOrDamage) {
  expect_warning(above("vat . . . .", "'pieces': {'vat': {'drained_by': '%'}}"), "cyan", "red",
                 "pieces.vat.drained_by: 'vat' is drained by 'cyan', which the level never deals. "
                 "Blasts do not damage it.");
  expect_warning(
      above("vat . . . .", "'pieces': {'vat': {'damaged_by': ['cyan', 'blast'%]}}"), "", ", 'red'",
      "'vat' is damaged by matches of 'cyan', which the level never deals. Blasts could");
  expect_warning(
      above("vat . % . .", "'pieces': {'vat': {'drained_by': 'crate'}}, 'goals': {'vat': 1}"), ".",
      "crate", "nothing in the level damages or drains 'vat'");
}

TEST(IdleTriggers, AreFoundInALevelAndInARulebook) {
  const auto expect_in_both = [](const std::string& traits, const std::string& faulty,
                                 const std::string& mended, const std::string& warning) {
    const std::string pieces = "'pieces': {'pot': {" + traits + "}}";
    expect_warning(above("pot . . . .", pieces), faulty, mended, warning);
    expect_warning(pieces, faulty, mended, warning, check_as_rulebook);
  };
  expect_in_both("'layers': 'endless', 'on': {'%': [{'count': 'pips'}]}", "destroyed", "hit",
                 "pieces.pot.on.destroyed: These effects never run: 'pot' is endless");
  expect_in_both("'damaged_by': [], 'on': {'%': [{'count': 'pips'}]}", "hit", "turn",
                 "pieces.pot.on.hit: These effects never run: nothing damages 'pot'.");
  expect_in_both(
      "'on': {'%': [{'move': 'beside'}]}", "destroyed", "turn",
      "pieces.pot.on.destroyed[0]: This effect never runs: nothing moves once it has gone");
  expect_in_both("'on': {'%': [{'count': 'pips', 'unless': 'pot'}]}", "hit", "turn",
                 "'pot' has always just been hit by then");
  expect_warning(
      "'pieces': {'bone': {'kind': 'floor', 'buried': true, 'on': {'%': [{'count': 'pips'}]}}}",
      "hit", "destroyed", "a buried floor takes no hits", check_as_rulebook);
}

TEST(IdleTriggers, MayDependOnTheLevel) {
  const std::string pot = "'pieces': {'pot': {'damaged_by': ['blast'], 'on': {'";
  expect_warning(
      above("pot . . . .", pot + "hit': [{'count': 'pips'}]}}}, 'rules': {'specials': [%]}"), "",
      "'bomb'", "never run in this level: no match or blast can damage 'pot'.");
  expect_warning(
      above("pot . . . .", pot + "turn': [{'count': 'pips', 'every': 9}]}}}, 'moves': %"), "8", "9",
      "'every' is 9, and 'moves' is only 8.");
  expect_warning(above("% . . . .",
                       "'pieces': {'pot': {'damaged_by': [], 'on': {'hit': [{'count': 'pips'}]}}}"),
                 "pot", ".", "never run");
}

TEST(IdleSpecials, OneThatATriggerBringsIsNotIdle) {
  const std::string book =
      "'specials': {'spark': {'does': [{'blast': {'box': 3}}]}}, "
      "'pieces': {'egg': {'on': {'destroyed': [";
  expect_warning(above("% . . . .", book + "{'become': 'spark'}]}}}, 'goals': {'spark': 1}"), ".",
                 "egg", "Nothing can make 'spark' or bring it to the board.");
  for (const std::string effect : {"{'place': 'spark', 'in': 'board'}",
                                   "{'fly': 1, 'does': [{'convert': 'self', 'to': 'spark'}]}"})
    expect_warning(book + "%]}}}", "{'count': 'pips'}", effect,
                   "Nothing can make 'spark', so it appears only in a level that writes it.",
                   check_as_rulebook);
}

TEST(Rulebooks, NoShippedOneHasAWarningAndNoLevelOfTheGallery) {
  const std::filesystem::path top = TERCET_SOURCE_DIR;
  int levels = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(top / "rulebooks")) {
    if (entry.path().extension() != ".json") continue;
    const std::string path = entry.path().lexically_relative(top).generic_string();
    const std::string text = test::read_project_file(path);
    if (text.find("\"grid\"") == std::string::npos) {
      EXPECT_EQ(describe(format::check_rulebook(text, test::project_files(path)).warnings), "")
          << path;
      continue;
    }
    ++levels;
    const LevelReport report = check_level(text, test::project_files(path));
    EXPECT_EQ(describe(report.errors) + describe(report.warnings), "") << path;
  }
  EXPECT_GE(levels, 40);
}

TEST(Rulebooks, AMistakeInTheManorIsFound) {
  const auto with = [](const std::string& right, const std::string& wrong) {
    std::string text = test::read_project_file("levels/manor.json");
    for (auto at = text.find(right); at != std::string::npos;
         at = text.find(right, at + wrong.size()))
      text.replace(at, right.size(), wrong);
    return describe(check_level(text, test::project_files("levels/manor.json")).warnings);
  };
  EXPECT_THAT(with("mailbox", "."), HasSubstr(R"(the level never holds "mailbox")"));
  EXPECT_THAT(with(R"("colors": 5)", R"("colors": 4)"), HasSubstr(R"("rack" needs "blue")"));
  EXPECT_THAT(with(R"({"barrel": 10})", R"({"barrel": 9})"),
              HasSubstr(R"(budget for "barrel" is 9)"));
  EXPECT_THAT(with(R"("cupboard": "all")", R"("cupboard": 23)"), HasSubstr("has 22 at most"));
  EXPECT_THAT(with(R"("cupboard": "all")", R"("grass": 1)"), HasSubstr(R"(never holds "bush")"));
}

TEST(Rulebooks, AreToldOfColorsOnlyIfTheyChooseThem) {
  expect_warning("'pieces': {'rack': {'needs': ['red', 'cyan']}}%", ", 'colors': 5", "",
                 "'rack' needs 'cyan', which this rulebook's 'colors' leave out.",
                 check_as_rulebook);
}

TEST(Rulebooks, EveryRowThatALevelOrARulebookMayHaveIsChecked) {
  const auto stage = [](int number) { return "'stage" + std::to_string(number) + "a'"; };
  const auto chain_of = [&](int rows) {
    std::string pieces = "'pieces': {";
    for (int row = 1; row < rows; ++row)
      pieces += stage(row) +
                ": {'family': 'all_of', 'on': {'destroyed': [{'become': " + stage(row + 1) +
                "}]}}, ";
    return pieces + stage(rows) + ": {'family': 'all_of'";
  };
  expect_warning(above("stage1a . . . .", chain_of(max_own_pieces) + "}}, 'goals': {'all_of': %}"),
                 "33", "32", "has 32 at most");
  expect_warning(
      chain_of(rulebook::max_pieces) + ", 'layers': %, 'on': {'destroyed': [{'count': 'pips'}]}}}",
      "'endless'", "2", "'stage64a' is endless", check_as_rulebook);
}

}  // namespace
}  // namespace tercet
