// What a level inherits, and where its errors are said to be.
#include <gmock/gmock.h>

#include "format/level_revise.hpp"
#include "format/lineage.hpp"
#include "format/rulebook_file.hpp"
#include "format/shelf.hpp"

namespace tercet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

LevelDesign flat(const std::string& keys) { return design_of(small_level(json_text(keys))); }

constexpr const char* base_rulebook = R"({
'colors': 5, 'moves': 20, 'goals': {'red': 9, 'blue': 9},
'rules': {'hits': 'each', 'finale': false},
'pieces': {'ice': {'layers': 2}},
'specials': {'star': {'family': 'sky', 'made_by': ['five']}, 'moon': {'family': 'sky'}},
'combinations': [
{'of': ['star', 'star']},
{'of': ['sky', 'any']},
{'of': ['prism', 'moon'], 'does': [{'fly': 1, 'does': [{'become': {'STAR': 1}}]}]}],
'boosters': {'broom': [{'blast': {'rows': 1}}]}})";

class Extends : public testing::Test {
 protected:
  std::vector<std::string> pairs(const std::string& keys) {
    std::vector<std::string> names;
    for (const auto& pair : shelf.design(keys).combinations)
      names.push_back(pair.own + '+' + pair.partner);
    return names;
  }

  Shelf shelf{{{"base.json", base_rulebook}}};
};

TEST_F(Extends, MergesTablesByEntryAndReplacesTheRest) {
  EXPECT_EQ(shelf.design(R"('extends': 'base.json', 'moves': null, 'goals': {'green': 1},
      'rules': {'Hits': null, 'aim': 'best'}, 'pieces': {'ICE': {'loose': true}, 'nut': {}},
      'specials': {'star': {}}, 'combinations': null, 'boosters': {'broom': null})"),
            flat(R"('colors': 5, 'goals': {'green': 1}, 'rules': {'finale': false, 'aim': 'best'},
      'pieces': {'ice': {'loose': true}, 'nut': {}},
      'specials': {'star': {}, 'moon': {'family': 'sky'}})"));
}

TEST_F(Extends, LetsLaterFilesWin) {
  shelf.texts["short.json"] = "{'moves': 5, 'pieces': {'ice': null}}";
  const LevelDesign design = shelf.design("'extends': ['base.json', 'short.json']");
  EXPECT_EQ(design.moves, 5);
  EXPECT_EQ(design.pieces, predefined_blockers());
  EXPECT_EQ(shelf.design("'extends': ['short.json', 'base.json']").moves, 20);
  EXPECT_EQ(shelf.design("'extends': ['base.json', 'short.json', 'base.json']"),
            shelf.design("'extends': 'base.json'"));
}

TEST_F(Extends, TakesASharedRulebookOnce) {
  shelf.texts["a.json"] = "{'extends': 'base.json', 'specials': {'star': null}}";
  shelf.texts["b.json"] =
      "{'extends': './base.json', 'combinations': [{'of': 'star moon'}, {'of': 'moon gem'}]}";
  EXPECT_THAT(pairs("'extends': ['a.json', 'b.json']"), ElementsAre("moon+gem", "sky+any"));
  EXPECT_THAT(shelf.opened, ElementsAre("a.json", "base.json", "b.json"));
}

TEST_F(Extends, JoinsCombinationsAndDropsThoseOfRemovedSpecials) {
  EXPECT_THAT(pairs("'extends': 'base.json', 'combinations': [{'of': ['moon', 'gem']}]"),
              ElementsAre("moon+gem", "star+star", "sky+any", "prism+moon"));
  EXPECT_THAT(pairs("'extends': 'base.json', 'specials': {'star': null}"), ElementsAre("sky+any"));
  EXPECT_THAT(pairs("'extends': 'base.json', 'specials': null"), ElementsAre());
  EXPECT_THAT(shelf.errors("'extends': 'base.json', 'specials': {'star': null}, "
                           "'combinations': [{'of': ['star', 'gem']}]"),
              StartsWith(":1:110 combinations[0].of[0]: Unknown special"));
}

TEST(ExtendedPaths, StartAtTheFileThatNamesThem) {
  for (const auto& [from, path, whole] : std::vector<std::array<std::string, 3>>{
           {"", "a.json", "a.json"},
           {"", "../../a.json", "../../a.json"},
           {"levels/1.json", "../rules/./a.json", "rules/a.json"},
           {"../x//1.json", "../../a.json", "../../a.json"},
           {"levels/1.json", R"(..\rules\a.json)", "rules/a.json"},
           {"/1.json", "../a.json", "/a.json"},
           {"levels/1.json", "/rules/a.json", "/rules/a.json"},
           {"levels/1.json", "C:/rules/a.json", "C:/rules/a.json"},
           {"game://pack/levels/1.json", "../a.json", "game://pack/a.json"}})
    EXPECT_EQ(format::resolve_path(from, path), whole) << from << ' ' << path;
  Shelf shelf{
      {{"rules/a.json", "{'extends': 'more/b.json'}"}, {"rules/more/b.json", "{'moves': 3}"}},
      "levels/1.json"};
  EXPECT_EQ(shelf.design("'extends': '../rules/a.json'").moves, 3);
}

TEST_F(Extends, NamesTheRulebookAtFaultWithItsLineAndColumn) {
  const std::string keys =
      "'extends': ['base.json', 'bad.json'], 'combinations': [{'of': 'any any'}]";
  for (const auto& [text, error] : std::map<std::string, std::string>{
           {"{\n'moves': 5,}", "bad.json:2:11 : JSON allows no comma"},
           {"[]", "bad.json:1:1 : Expected an object"},
           {"{\n'mvoes': 5}", "bad.json:2:1 mvoes: Unknown key"},
           {"{\n'moves': 0}", "bad.json:2:10 moves: Expected a whole number from 1"},
           {"{\n'specials': []}", "bad.json:2:13 specials: Expected an object"},
           {"{'rules': {'aim': 'best',\n'AIM': 'best'}}", "bad.json:2:1 rules.aim: The key"},
           {"{\n'tercet': 3}", "bad.json:2:11 tercet: This file has format version 3"},
           {"{'tercet': 1,\n'boosters': {}}",
            "bad.json:2:13 boosters: This needs format version 2"},
           {"{\n'exits': ['a1']}", "bad.json:2:10 exits: A rulebook has no board"},
           {"{'spawners': [{},\n{'cells': 'a1'}]}", "bad.json:2:11 spawners[1].cells: A rulebook"},
           {"{'specials': {'sun': {'does': [\n{'blast': {'box': 4}}]}}}",
            "bad.json:2:19 specials.sun.does[0].blast.box: An area is centered"},
           {"{'combinations': [{'of': ['any',\n'mooon']}]}",
            R"(bad.json:2:1 combinations[0].of[1]: Unknown special "mooon". Did you mean "moon"?)"},
           {"{'combinations': [{'of': ['any', 'any'],\n'dose': []}]}",
            "bad.json:2:1 combinations[0].dose: Unknown key"},
           {"{'grid': ['.']}", ":1:58 extends[1]: bad.json is a level, not a rulebook."},
           {"{'extends':\n'gone.json'}",
            "bad.json:2:1 extends: The rulebook gone.json cannot be opened. It is not on the "
            "shelf."},
           {"{'extends': 'level.json'}",
            "bad.json:1:13 extends: This closes a circle: level.json extends bad.json, which "
            "extends level.json."}}) {
    shelf.texts["bad.json"] = text;
    const std::string errors = shelf.errors(keys);
    EXPECT_THAT(errors, StartsWith(error));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 1) << errors;
  }
}

TEST_F(Extends, HasLimitsOnDepthNumberAndSize) {
  const auto file = [](int number) { return "'" + std::to_string(number) + ".json'"; };
  std::string list = file(100);
  for (int number = 0; number < 200; ++number) {
    const bool extends = number < max_inherited_depth;
    shelf.texts[std::to_string(number) + ".json"] =
        extends ? "{'extends': " + file(number + 1) + "}" : "{}";
    if (number > 100 && number < 100 + max_inherited_files - 1) list += ", " + file(number);
  }
  EXPECT_EQ(shelf.errors("'extends': '1.json'"), "");
  EXPECT_THAT(shelf.errors("'extends': '0.json'"), HasSubstr("deeper than the limit of 8"));
  EXPECT_EQ(shelf.errors("'extends': [" + list + ", '8.json']"), "");
  EXPECT_THAT(shelf.errors("'extends': [" + list + ", '7.json']"), HasSubstr("the limit of 32"));

  shelf.texts["100.json"] = shelf.texts["101.json"] =
      "{}" + std::string(max_inherited_bytes / 2, ' ');
  shelf.opened.clear();
  EXPECT_THAT(shelf.errors("'extends': [" + list + "]"), HasSubstr("limit of 1048576 bytes"));
  EXPECT_THAT(shelf.opened, ElementsAre("100.json", "101.json"));
}

TEST_F(Extends, IsRefusedWithoutFilesAndInsideAReplay) {
  EXPECT_THAT(problems_of(read_level(R"({"extends": "base.json", "grid": ["star"]})")),
              testing::MatchesRegex("extends: This level needs a rulebook[^\n]*\n"));
  const Level level = must(shelf.read("'extends': 'base.json'"));
  std::string text = write_replay(record(level, 1, std::array{Move::use(0, {1, 1})}));
  const Replay replay = must(read_replay(text));
  EXPECT_THAT(text, HasSubstr(R"("tercet_replay": 2)"));
  EXPECT_TRUE(verify(replay, {.level = level, .max_boosters = 1}).valid());
  EXPECT_EQ(verify(replay, {.max_boosters = 0}).mismatch, Mismatch::boosters);
  text.insert(text.find("\"colors\""), R"("extends": "base.json",)");
  EXPECT_THAT(problems_of(read_replay(text)), StartsWith("level.extends: This level needs"));
}

TEST_F(Extends, WarnsOfANullThatRemovesNothing) {
  const std::string text = small_level(R"("extends": "base.json", "specials": {"stra": null})");
  EXPECT_THAT(describe(check_level(text, shelf.files()).warnings),
              HasSubstr(R"(no rulebook has "stra". Did you mean "star"?)"));
}

TEST_F(Extends, IsKeptByARevisionWhichRepeatsOnlyWhatDiffers) {
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {"'name': 'A'", "'name': 'A', 'moves': 7, 'goals': {'red': 5, 'blue': 9}"},
           {"'moves': 7", "'moves': 20"},
           {"'moves': 7", "'moves': null"},
           {"'moves': 7", "'colors': 6, 'moves': 7"},
           {"'moves': 7", "'moves': 7, 'rules': {'hits': null, 'aim': 'best'}"},
           {"'moves': 7", "'moves': 7, 'specials': {'star': null}"},
           {"'boosters': {'broom': null}, 'moves': 7", "'moves': 7"},
           {"'combinations': [{'of': 'any gem'}]",
            "'combinations': [{'of': 'any gem'}, {'of': ['moon', 'gem'], 'does': []}]"}}) {
    const auto text = [](const std::string& keys) {
      return json_text("{'extends': 'base.json', " + keys + ", 'grid': ['...']}");
    };
    const LevelDesign wanted = must(read_level(text(to), shelf.files())).design();
    const std::string revised = must(format::revise_level(text(from), wanted, shelf.files()));
    EXPECT_EQ(revised, text(to));
  }
}

TEST_F(Extends, IsWrittenWithOnlyWhatDiffersFromTheRulebook) {
  const LevelDesign rulebook = must(format::read_rulebook(json_text(base_rulebook), {}));
  const LevelDesign level = shelf.design("'extends': 'base.json', 'moves': 7, 'goals': null");
  const std::string text = format::write_level_extending(level, rulebook, "base.json");
  EXPECT_EQ(text, R"({
  "tercet": 2,
  "extends": "base.json",
  "goals": null,
  "moves": 7,
  "grid": [
    ". . .",
    ". . .",
    ". . ."
  ]
}
)");
  EXPECT_EQ(must(read_level(text, shelf.files())).design(), level);
}

}  // namespace
}  // namespace tercet
