// The keys of format 2: their form, their defaults, and how they are written back.
#include <gmock/gmock.h>

#include "format/file_kind.hpp"
#include "format/level_compare.hpp"
#include "format/level_revise.hpp"
#include "format/shelf.hpp"
#include "support/levels.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string every_key() {
  return test::read_project_file("tests/fuzz/seeds/rulebook/every-key.json");
}

void reverse_keys(format::Json& value) {
  if (value.type == format::Json::Type::object && value.key != "goals")
    std::ranges::reverse(value.items);
  for (format::Json& item : value.items) reverse_keys(item);
}

TEST(RulebookKeys, AreWrittenBackAsTheyWereRead) {
  EXPECT_EQ(write_level(must(read_level(every_key()))), every_key());
}

TEST(RulebookKeys, MeanTheSameInAnyOrderAndLetterCase) {
  for (const std::string& seed :
       {every_key(), test::read_project_file("tests/fuzz/seeds/rulebook/every-trait.json")}) {
    std::string text = seed;
    format::Json json = must(format::parse_json(text, {text.size(), max_json_depth}));
    reverse_keys(json);
    EXPECT_EQ(design_of(format::print_compact(json)), design_of(text));
    bool quoted = false;
    for (char& letter : text) {
      quoted ^= letter == '"';
      if (quoted) letter = static_cast<char>(std::toupper(letter));
    }
    EXPECT_EQ(design_of(text), design_of(seed));
  }
}

TEST(RulebookKeys, SurviveARevision) {
  LevelDesign design = design_of(every_key());
  design.moves = 31;
  design.specials[0].does[0].every = 7;

  EXPECT_EQ(design_of(must(format::revise_level(every_key(), design))), design);
}

TEST(RulebookKeys, HaveDefaultsThatFollowTheColorAndThePlay) {
  const LevelDesign design = Shelf().design(
      "'rules': {'play': 'groups'}, 'specials': {'sun': {'colored': true}, 'moon': {}}");
  EXPECT_EQ(design.rules.match, 2);
  EXPECT_EQ(design.rules.own_specials, std::nullopt);
  EXPECT_EQ(design.specials[0], rulebook::OwnSpecial{.name = "moon"});
  EXPECT_TRUE(design.specials[1].matches);
  EXPECT_EQ(design.specials[1].fired_by, (rulebook::FiredBy{.tap = false, .swap = false}));
}

TEST(RulebookKeys, OfTheWrongFormAreExplained) {
  for (const auto& [effect, error] : std::map<std::string, std::string>{
           {"{'blsat': 'self'}", R"(.blsat: Unknown key "blsat". Did you mean "blast"?)"},
           {"{'blast': 'self', 'evry': 2}", R"(.evry: Unknown key "evry". Did you mean "every"?)"},
           {"{'blast': 'self', 'fly': 1}", R"(.fly: "blast" and "fly" are two effects.)"},
           {"{'blast': 'self', 'pick': 1}",
            R"(.pick: "pick" goes with "place", not with "blast".)"},
           {"{'every': 2}", ": This effect does nothing."},
           {"{'blast': null}", ": This effect does nothing."},
           {"'blast'", ": Expected an effect such as"},
           {"{'convert': 'board'}", R"(: The key "to" is missing.)"},
           {"{'place': 'rock'}", R"(: The key "in" is missing.)"},
           {"{'blast': 'baord'}", R"(.blast: Unknown area "baord". Did you mean "board"?)"},
           {"{'blast': 'diagonals'}",
            R"(.blast: Unknown area "diagonals". Use self, board or beside, or an object with the )"
            "key rows, columns, box, picture, color or piece"},
           {"{'blast': 'rows'}", ".blast: Expected an area such as"},
           {"{'blast': [{'row': 1}]}", R"(.blast[0].row: Unknown key "row". Did you mean "rows"?)"},
           {"{'blast': {'rows': 1, 'columns': 1}}", ".blast: An area has one key."},
           {"{'blast': {'box': '3'}}", ".blast.box: Expected a whole number without quotes"},
           {"{'fly': 1, 'does': {'blast': 'self'}}", ".does: Expected a list of effects"}}) {
    const std::string errors = problems_of(Shelf().read("'boosters': {'broom': [" + effect + "]}"));
    EXPECT_THAT(errors, StartsWith("boosters.broom[0]" + error));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 1) << errors;
  }
}

TEST(RulebookKeys, PastTheirLimitGetOneError) {
  std::string flyers = "{'fly': 1}";
  for (int depth = 0; depth < 3; ++depth) {
    std::string list = flyers;
    for (int more = 1; more < rulebook::max_effects_in_list; ++more) list += ',' + flyers;
    flyers = "{'fly': 1, 'does': [" + list + "]}";
  }
  EXPECT_THAT(problems_of(Shelf().read("'boosters': {'broom': [" + flyers + "]}")),
              testing::MatchesRegex("[^\n]*more effects than the limit of 1024.\n"));
}

TEST(RulebookKeys, RaiseTheVersionOnlyWhenTheyAreUsed) {
  for (const auto& [keys, is_new] :
       std::map<std::string, bool>{{"'grid': ['12.']", true},
                                   {"'grid': ['r1.']", true},
                                   {"'grid': ['. 5*']", true},
                                   {"'grid': ['.'], 'spawners': [{'queue': ['r', '2']}]", true},
                                   {"'grid': ['.'], 'rules': {'swap_empty': true}", true},
                                   {"'grid': ['.'], 'combinations': [{'of': 'bomb gem'}]", true},
                                   {"'grid': ['crop2'], 'pieces': {'crop': {}}", false},
                                   {"'grid': ['r:5 crate2'], 'jelly': ['12']", false}}) {
    const Level level = must(read_level(json_text('{' + keys + '}')));
    EXPECT_THAT(write_level(level), HasSubstr(is_new ? R"("tercet": 2)" : R"("tercet": 1)"))
        << keys;
    const std::string errors = problems_of(read_level(json_text("{'tercet': 1, " + keys + '}')));
    EXPECT_EQ(errors.find("needs format version 2") != std::string::npos, is_new) << keys << errors;
    EXPECT_EQ(errors.empty(), !is_new) << keys << errors;
  }
}

TEST(RulebookKeys, CountWhenLevelsAreCompared) {
  const auto alike = [](const std::string& left, const std::string& right) {
    return format::plays_alike(must(Shelf().read(left)), must(Shelf().read(right)));
  };
  const std::string two = "'specials': {'sun': {'made_by': [4, 6]}, 'moon': {'made_by': [5]}}";
  EXPECT_TRUE(alike(two + ", 'rules': {'specials': 'sun moon'}",
                    two + ", 'rules': {'specials': 'moon sun sun'}"));
  EXPECT_FALSE(alike(two + ", 'rules': {'specials': 'sun'}", two));
  EXPECT_FALSE(alike("'combinations': [{'of': 'bomb any'}, {'of': 'line any'}]",
                     "'combinations': [{'of': 'line any'}, {'of': 'bomb any'}]"));
  EXPECT_FALSE(alike("'boosters': {'broom': [{'fly': 1}]}", "'boosters': {'broom': [{'fly': 2}]}"));
  EXPECT_TRUE(alike("'rules': {'play': 'groups', 'points': {'2': 5}}",
                    "'rules': {'play': 'groups', 'points': {'2': 5, '200': 5}}"));
  EXPECT_FALSE(alike("'rules': {'play': 'groups', 'points': {'2': 5}}",
                     "'rules': {'play': 'groups', 'points': {'2': 5, '200': 6}}"));
}

TEST(RulebookKeys, ShowInAPositionAndItsEvents) {
  Game game(must(Shelf().read("'boosters': {'broom': [{'count': 'dust', 'by': 2}, "
                              "{'place': 'jelly', 'in': 'self'}]}, 'specials': {'sun': {}}")),
            1);
  Tracker tracker(game);
  EXPECT_THAT(write_position(game), HasSubstr(R"("jelly":[". . .",". . .",". . ."])"));
  EXPECT_THAT(write_position(game), HasSubstr(R"("counters":{"dust":0})"));
  EXPECT_THAT(write_events(game.play(Move::use(0, {0, 0}), tracker).events, game.level()),
              HasSubstr(R"("count":2,"counter":"dust")"));
  game.play(must(parse_move("place:b3:sun", game.level())));
  EXPECT_THAT(write_position(game), HasSubstr(R"("taps":["b3"])"));
}

TEST(Rulebooks, AreToldFromBrokenLevelsAndOtherFiles) {
  for (const auto& [text, kind] : std::map<std::string, std::string>{
           {"{'specials': {}}", "rulebook"},
           {"{'extends': 'a.json'}", "rulebook"},
           {"{'rules': {'play': 'groups'}}", "rulebook"},
           {"{'tercet': 2, 'colors': 5}", "rulebook"},
           {"{'tercet': 2, 'specails': {}}", "rulebook"},
           {"{'pieces': {'ice': {}}}", "rulebook"},
           {"{'extends': 'a.json', 'moves': 5, 'gird': ['.']}", "level"},
           {"{'extends': 'a.json', 'moves': 5, 'board': ['.']}", "level"},
           {"{'pieces': {}, 'jelly': ['1']}", "level"},
           {"{'moves': 5}", "level"},
           {"{'extends': 'a.json', 'compilerOptions': {}}", "JSON file of some other kind"}})
    EXPECT_EQ(noun(format::identify(json_text(text)).kind), kind) << text;
  EXPECT_TRUE(format::identify(R"({"tercet": 3, "specials": {}})").newer);
}

}  // namespace
}  // namespace tercet
