// The keys of pieces, covers, floors and fences: their form, their defaults, and how they are
// inherited and written back.
#include <gmock/gmock.h>

#include "format/level_compare.hpp"
#include "format/level_revise.hpp"
#include "format/rulebook_file.hpp"
#include "format/shelf.hpp"
#include "support/levels.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string every_trait() {
  return test::read_project_file("tests/fuzz/seeds/rulebook/every-trait.json");
}

Result<Level> level_of(const std::string& keys) { return read_level(json_text('{' + keys + '}')); }

Blocker row_of(const std::string& traits) {
  return Shelf().design("'pieces': {'ice': {" + traits + "}}").pieces.back();
}

// "'p0x': {}, 'p1x': {}" and so on.
std::string plain_pieces(int count) {
  std::string text;
  for (int row = 0; row < count; ++row)
    text += (row == 0 ? "'p" : ", 'p") + std::to_string(row) + "x': {}";
  return text;
}

TEST(PieceKeys, ComeBackEqual) {
  const Level level = must(read_level(every_trait()));
  EXPECT_EQ(design_of(write_level(level)), level.design());
  for (const std::string_view text :
       {R"("box": {"pieces": 2})", R"("jam": "fill")", R"("layers": "endless")", "rack:gr",
        R"("cooldown": {"frog": 3, "rock": 1})", R"("fences": [["c3", "d3"], ["e5", "e6"]])"})
    EXPECT_THAT(write_level(level), HasSubstr(text));
}

TEST(PieceKeys, HaveDefaultsThatFollowEachOther) {
  EXPECT_EQ(row_of("'layers': 3").max_layers, 7);
  EXPECT_EQ(row_of("'layers': 30").max_layers, 30);
  EXPECT_EQ(row_of("'drained_by': 'red'"), (Blocker{.name = "ice", .drained_by = "red"}));
  EXPECT_TRUE(row_of("'drained_by': 'red', 'damaged_by': 'blast'").damaged_by_blast);
  const Blocker endless = row_of("'layers': 'endless'");
  EXPECT_TRUE(endless.endless);
  EXPECT_EQ(endless.layers, 1);
  const Blocker needy = row_of("'needs': 'red red red red blue blue blue blue red'");
  EXPECT_EQ(needy.layers, 9);
  EXPECT_EQ(needy.max_layers, 9);
  EXPECT_TRUE(needy.damaged_by_blast);
}

TEST(PieceKeys, LetARowWithoutSpacesHoldParts) {
  const std::string tables =
      "'pieces': {'safe': {'size': [2, 3]}}, 'specials': {'bow': {'colored': true}}, ";
  EXPECT_EQ(must(level_of(tables + "'grid': ['. safe + .', 'r++g', '.++.']")).design(),
            must(level_of(tables + "'grid': ['. safe + .', 'r + + g', '. + + .']")).design());
  EXPECT_EQ(must(level_of(tables + "'grid': ['r+bow']")).design().width, 1);
  EXPECT_THAT(problems_of(level_of("'grid': ['r+bow']")), HasSubstr(R"(Unknown special "bow")"));
}

TEST(PieceKeys, ThatAreWrongGetOneErrorOnTheValueAtFault) {
  const std::string tiers = "'pieces': {'mud': {'kind': 'cover', 'size': [2, 1]}}, ";
  // The value at fault is the first on the second line.
  for (const auto& [keys, error] : Cases{
           {"'pieces': {'ice': {'layers':\n'lots'}}",
            R"(1 pieces.ice.layers: Expected a whole number, or "endless")"},
           {"'pieces': {'ice': {'layers':\n100}}", "1 pieces.ice.layers: Expected"},
           {"'pieces': {'ice': {'needs': 'red', 'layers':\n2}}",
            R"(1 pieces.ice.layers: "needs" has one color for each layer)"},
           {"'pieces': {'ice': {'needs': [\n'rde']}}", R"(1 pieces.ice.needs[0]: Unknown name)"},
           {"'pieces': {'ice': {'size':\n'2x2'}}", "1 pieces.ice.size: Expected a width and a"},
           {"'pieces': {'ice': {'loose': true, 'size':\n[2, 2]}}",
            "1 pieces.ice.size: A large piece cannot fall"},
           {"'pieces': {'ice': {'kind':\n'flor'}}",
            R"(1 pieces.ice.kind: Unknown name "flor". Did you mean "floor"?)"},
           {"'pieces': {'ice': {'hides':\ntrue}}", "1 pieces.ice.hides: Only a cover"},
           {"'pieces': {'ice': {'drained_by':\n'rde'}}", "1 pieces.ice.drained_by: Unknown color"},
           {"'pieces': {'ice': {'on':\n[]}}", "1 pieces.ice.on: Expected effects by trigger"},
           {"'pieces': {'ice': {'on': {\n'destroy': []}}}",
            R"(1 pieces.ice.on.destroy: Unknown key "destroy". Did you mean "destroyed"?)"},
           {"'pieces': {'ice': {'on': {'hit': [{'become':\n'rokc'}]}}}",
            "1 pieces.ice.on.hit[0].become.rokc: Unknown token"},
           {tiers + "'covers': ['...', '...',\n'. mdu .']",
            R"(4 covers b3: "mdu" is not a cover. Did you mean "mud"?)"},
           {tiers + "'covers': ['...', '...',\n'.1.']",
            R"(3 covers b3: "1" is not a cover. Use mud, or "." for none.)"},
           {tiers + "'covers': ['...', '...',\n'. mud .']", R"(4 covers b3: "mud" is 2 wide)"},
           {tiers + "'covers': ['...', '...',\n'..+']", R"(4 covers c3: This "+" belongs to)"},
           {tiers + "'floors': ['...', '...',\n'mud + .']",
            R"(2 floors a3: "mud" is a cover. Write it in "covers".)"},
           {tiers + "'floors': ['...', '...',\n'jam . .']",
            R"(2 floors a3: "jam" is not a floor. Write "." for none, or add one to "pieces")"},
           {"'fences': [\n'a1 b1']", "1 fences[0]: Expected a pair of cells"},
           {"'fences': [\n['a1', 'b2']]", "1 fences[0] a1: A fence stands between"},
           {"'fences': [['c1',\n'd1']]", "1 fences[0][1] d1: "},
           {"'budget': {'red':\n5}", "1 budget.red: A budget names"},
           {"'spawners': [{'cooldown': {'rock':\n0}}]", "1 spawners[0].cooldown.rock: Expected"},
           {"'spawners': [{'queue': [\n'+']}]", "1 spawners[0].queue[0]: A spawner gives only"},
           {"'goals': {'rock': {\n'piece': 3}}", R"(1 goals.rock.piece: Unknown key "piece")"},
           {"'goals': {'rock':\n'fill'}", R"(1 goals.rock: "fill" is for a floor)"},
           {"'goals': {'rock':\n'some'}", "1 goals.rock: Expected a count"}}) {
    const std::string errors = Shelf().errors(keys);
    EXPECT_THAT(errors, StartsWith(":2:" + error));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 1) << errors;
  }
}

TEST(PieceKeys, GetTheirErrorsOfEveryKindInOneRun) {
  Shelf shelf{{{"book.json",
                "{'pieces': {'ice': {'size': 2, 'layers': 'x'},\n'mud': {'hides': true},\n"
                "'urn': {'on': {'hit': [{'blast': {'box': 2}}]}}},\n"
                "'combinations': [{'of': 'bomb sun'}]}"}}};
  EXPECT_THAT(shelf.errors("'extends': 'book.json', 'combinations': [{'of': 'bomb any'}]"),
              testing::MatchesRegex("book.json:1:29 pieces.ice.size: [^\n]*\n"
                                    "book.json:1:42 pieces.ice.layers: [^\n]*\n"
                                    "book.json:2:18 pieces.mud.hides: [^\n]*\n"
                                    "book.json:4:25 combinations.0..of.1.: [^\n]*\n"
                                    "book.json:3:42 pieces.urn.on.hit.0..blast.box: [^\n]*\n"));
  EXPECT_THAT(problems_of(Shelf().read("'pieces': {'mud': {'hides': true, 'drained_by': 'x'}}")),
              testing::MatchesRegex("pieces.mud.hides[^\n]*\npieces.mud.drained_by[^\n]*\n"));
  // The names of a table that could not be read are not reported as unknown.
  for (const std::string table : {"'peices': {'ice': {}}", "'pieces': ['ice']"})
    EXPECT_THAT(Shelf().errors(table + ", 'boosters': {'pick': [{'become': 'ice'}]}"),
                Not(HasSubstr("boosters")));
}

TEST(PieceKeys, RaiseTheVersionOnlyWhenTheyAreUsed) {
  const auto ice = [](const std::string& traits) { return "'pieces': {'ice': {" + traits + "}}"; };
  // With the key that version 1 lacks, if any.
  for (const auto& [keys, new_key] :
       Cases{{ice("'layers': 7, 'max_layers': 7"), ""},
             {ice("'layers': 8"), "pieces.ice.layers"},
             {ice("'layers': 'Endless'"), "pieces.ice.layers"},
             {ice("'max_layers': 8"), "pieces.ice.max_layers"},
             {ice("'family': 'cold'"), "pieces.ice.family"},
             {ice("'size': [1, 2]"), "pieces.ice.size"},
             {ice("'kind': 'floor'"), "pieces.ice.kind"},
             {ice("'needs': ['red']"), "pieces.ice.needs"},
             {ice("'drained_by': 'red'"), "pieces.ice.drained_by"},
             {ice("'stops_lines': true"), "pieces.ice.stops_lines"},
             {ice("'hit_per_cell': true"), "pieces.ice.hit_per_cell"},
             {ice("'on': {'hit': [{'fly': 1}]}"), "pieces.ice.on"},
             {"'pieces': {" + plain_pieces(16) + '}', ""},
             {"'pieces': {" + plain_pieces(17) + '}', "pieces"},
             {"'pieces': {'fill': {}, 'pieces': {}, 'endless': {}}, 'goals': {'rock': 'all'}", ""},
             {"'goals': {'rock': {'pieces': 1}}", "goals.rock"},
             {"'covers': ['..']", "covers"},
             {"'floors': ['..']", "floors"},
             {"'fences': [['a1', 'b1']]", "fences"},
             {"'budget': {'rock': 1}", "budget"},
             {"'spawners': [{'cooldown': {'rock': 1}}]", "spawners[0].cooldown"}}) {
    const std::string level = "'grid': ['. rock'], " + keys;
    EXPECT_THAT(write_level(must(level_of(level))),
                HasSubstr(new_key.empty() ? R"("tercet": 1)" : R"("tercet": 2)"));
    EXPECT_EQ(problems_of(level_of("'tercet': 1, " + level)),
              new_key.empty() ? ""
                              : new_key +
                                    ": This needs format version 2, and the file states "
                                    "version 1. Raise \"tercet\".\n");
  }
  EXPECT_THAT(write_level(must(Shelf().read(ice("'kind': 'piece', 'size': [1, 1], 'on': {}") +
                                            ", 'fences': [], 'budget': {}"))),
              HasSubstr(R"("tercet": 1)"));
}

TEST(PieceKeys, ThatNameCellsAreRefusedInARulebook) {
  for (const std::string keys : {"'covers': ['.']", "'floors': ['.']", "'fences': [['a1', 'b1']]"})
    EXPECT_THAT((Shelf{{{"book.json", '{' + keys + '}'}}}.errors("'extends': 'book.json'")),
                HasSubstr("A rulebook has no board"));
  Shelf shelf{{{"book.json", "{'budget': {'rock': 3}}"}}};
  EXPECT_EQ(shelf.design("'extends': 'book.json'").budget.at(0).count, 3);
}

TEST(PieceKeys, ThatAreRemovedTakeTheCombinationsThatNameThem) {
  Shelf shelf{{{"book.json", R"({
    'pieces': {'ice': {'family': 'cold'}, 'rack': {'needs': 'red blue'}, 'egg': {}},
    'combinations': [{'of': 'bomb gem', 'does': [{'place': 'ice2', 'in': 'self'}]},
                     {'of': 'line gem', 'does': [{'blast': {'piece': 'cold'}}]},
                     {'of': 'flyer gem', 'does': [{'become': {'rack:b': 1, 'rock': 1}}]},
                     {'of': 'prism gem', 'does': [{'fly': 1, 'unless': 'egg'}]}]})"}}};
  const auto left = [&](const std::string& pieces) {
    std::string owns;
    const LevelDesign design = shelf.design("'extends': 'book.json', 'pieces': " + pieces);
    for (const rulebook::Combination& pair : design.combinations) owns += pair.own + ' ';
    return owns;
  };
  EXPECT_EQ(left("{'ice': null}"), "flyer prism ");
  EXPECT_EQ(left("{'ice': {}}"), "bomb flyer prism ");
  EXPECT_EQ(left("{'rack': null, 'egg': null}"), "bomb line ");
  EXPECT_EQ(left("null"), "");
}

TEST(PieceKeys, WarnOfBlankCells) {
  const std::vector<Problem> warnings =
      reading_warnings(json_text("{'grid': ['.,,.'], 'covers': ['.,,mud'], 'floors': ['jam,,.']}"));
  ASSERT_EQ(warnings.size(), 3U);
  EXPECT_THAT(warnings[1].message, HasSubstr("for a cell without a cover"));
  EXPECT_THAT(warnings[2].message, HasSubstr("for a cell without a floor"));
}

TEST(PieceKeys, CountWhenLevelsAreCompared) {
  const auto alike = [](const std::string& left, const std::string& right) {
    const std::string mud = "'pieces': {'mud': {'kind': 'cover'}}, ";
    return format::plays_alike(must(Shelf().read(mud + left)), must(Shelf().read(mud + right)));
  };
  EXPECT_TRUE(alike("'fences': [['a1', 'b1'], ['a2', 'a3']]",
                    "'fences': [['a3', 'a2'], ['a1', 'b1'], ['b1', 'a1']]"));
  EXPECT_FALSE(alike("'fences': [['a1', 'b1']]", "'fences': [['a2', 'b2']]"));
  EXPECT_TRUE(alike("'covers': ['...', '...', '...']", "'floors': ['...', '...', '...']"));
  EXPECT_FALSE(alike("'covers': ['...', '...', 'mud . .']", "'name': ''"));
  EXPECT_FALSE(alike("'budget': {'rock': 1}", "'budget': {'rock': 2}"));
  EXPECT_FALSE(alike("'spawners': [{'cooldown': {'rock': 1}}]", "'spawners': [{}]"));
}

TEST(PieceKeys, AreRevisedInTheAuthorsStyle) {
  std::string text = every_trait();
  LevelDesign design = design_of(text);
  const auto replace = [&](const std::string& old_text, const std::string& new_text) {
    text.replace(text.find(old_text), old_text.size(), new_text);
  };
  design.goals[0].count = 3;
  replace(R"({"pieces": 2})", R"({"pieces": 3})");
  design.covers[design.index({4, 3})] = Piece{};
  replace("mud1 mud", ". mud");
  design.fences.pop_back();
  replace(R"(, ["e5", "e6"])", "");
  design.budget[0].count = 5;
  replace(R"("frog": 4)", R"("frog": 5)");
  EXPECT_EQ(must(format::revise_level(every_trait(), design)), text);

  // Each of these changes the default of a trait that the text leaves out.
  std::ranges::find(design.pieces, "mud", &Blocker::name)->drained_by = "blue";
  std::ranges::find(design.pieces, "veil", &Blocker::name)->layers = 3;
  EXPECT_EQ(design_of(must(format::revise_level(text, design))), design);
}

TEST(PieceKeys, ThatALevelReplacesMayBeWrongInTheRulebookThatItIsTunedWith) {
  Shelf shelf{{{"book.json", "{'pieces': {'ice': {'size': 2}}}"}}};
  const auto text = [](const std::string& moves) {
    return small_level(
        json_text("'extends': 'book.json', 'pieces': {'ice': {}}, 'moves': " + moves));
  };
  EXPECT_EQ(must(format::revise_tuning(text("5"), {.moves = 6}, shelf.files())), text("6"));
}

TEST(PieceKeys, ShowInAPosition) {
  const std::string position = write_position(Game(must(read_level(every_trait())), 1));
  for (const std::string_view row : {R"("box_shut + )", " rack:gr ", R"("veil + . . . .")",
                                     R"("floors":[". . jam . . .")", R"("counters":{"letters":0})"})
    EXPECT_THAT(position, HasSubstr(row));

  const auto position_with = [](const std::string& token) {
    return write_position(
        Game(must(Shelf().read("'pieces': {'mud': {'kind': 'cover'}, 'jam': {'kind': 'floor'}, "
                               "'urn': {'on': {'hit': [{'become': '" +
                               token + "'}]}}}")),
             1));
  };
  for (const auto& [token, key] :
       Cases{{"mud", "covers"}, {"jam", "floors"}, {"jelly", "jelly"}, {"lock", "locks"}}) {
    EXPECT_THAT(position_with(token), HasSubstr('"' + key + R"(":[". . .",". . .",". . ."])"));
    EXPECT_THAT(position_with("rock"), Not(HasSubstr(key)));
  }
}

TEST(PieceKeys, ShowInEvents) {
  Game game(must(level_of(R"(
    'pieces': {'shut': {'size': [2, 1], 'on': {'destroyed': [{'become': 'open'}, {'fly': 1}]}},
               'open': {'size': [2, 1], 'layers': 9}, 'mud': {'kind': 'cover', 'layers': 2}},
    'grid': ['r g r', 'b r g', 'shut + y'], 'covers': ['...', '...', '. . mud'])")),
            1);
  Tracker tracker(game);
  const auto hammer = [&](Cell cell) {
    return write_events(game.play(Move::hammer(cell), tracker).events, game.level());
  };
  EXPECT_THAT(hammer({2, 2}),
              HasSubstr(R"("tier":"cover","piece":"mud1","cell":"c3","wave":0,"count":1,)"));
  const std::string events = hammer({1, 2});
  EXPECT_THAT(events, HasSubstr(R"("piece":"open","cell":"a3","cells":["a3","b3"],"points")"));
  EXPECT_THAT(events, HasSubstr(R"("kind":"strike","step":2,"cause":"strike","piece":"shut")"));
}

class LargeRulebook : public testing::Test {
 protected:
  Shelf shelf_{{{"book.json", "{'pieces': {" + plain_pieces(rulebook::max_pieces) + "}}"}}};
  std::string text_ = json_text(
      "{'extends': 'book.json', 'moves': 5, 'goals': {'p7x': 1}, 'grid': ['....', '. . p7x .']}");
  Level level_ = must(read_level(text_, shelf_.files()));
};

TEST_F(LargeRulebook, GivesALevelThatHoldsOnlyWhatItCanMeet) {
  EXPECT_EQ(level_.design().pieces.size(), blockers::predefined + 1U);
  EXPECT_EQ(design_of(write_level(level_)), level_.design());
  const std::vector moves{Move::hammer({2, 1})};
  const Replay replay = must(read_replay(write_replay(record(level_, 1, moves))));
  EXPECT_TRUE(verify(replay, {.level = level_}).valid());
  EXPECT_EQ(replay.result.status, Status::won);
}

TEST_F(LargeRulebook, IsCheckedWholeAndHasALimit) {
  EXPECT_EQ(describe(format::check_rulebook(json_text(shelf_.texts["book.json"]), {}).errors), "");
  EXPECT_THAT(shelf_.errors("'extends': 'book.json', 'pieces': {'more': {}}"),
              HasSubstr("65 entries, and the limit is 64"));
  std::string caps = "'p0x': 1";
  for (int row = 1; row < 30; ++row) caps += ", 'p" + std::to_string(row) + "x': 1";
  EXPECT_THAT(shelf_.errors("'extends': 'book.json', 'spawners': [{'caps': {" + caps +
                            "}}], 'budget': {'p30x': 1, 'p31x': 1, 'p32x': 1}"),
              HasSubstr("can meet 33 pieces of your own, and the limit is 32"));
}

TEST_F(LargeRulebook, LosesNoPieceToATunedOrGeneratedLevel) {
  LevelDesign tuned = level_.design();
  tuned.moves = 6;
  std::string wanted = text_;
  wanted[wanted.find('5')] = '6';
  EXPECT_EQ(must(format::revise_tuning(text_, tuned, shelf_.files())), wanted);

  const LevelDesign book = must(format::read_rulebook(json_text(shelf_.texts["book.json"]), {}));
  const std::string generated = format::write_level_extending(tuned, book, "book.json");
  EXPECT_THAT(generated, Not(HasSubstr("pieces")));
  EXPECT_EQ(must(read_level(generated, shelf_.files())).design(), tuned);
}

}  // namespace
}  // namespace tercet
