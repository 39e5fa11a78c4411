// What does not load, and what the message then says.
#include <gmock/gmock.h>

#include <set>

#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

using testing::HasSubstr;

std::string error_of_keys(const std::string& keys) {
  return first_error({.grid = "...", .keys = keys});
}

std::string error_of_effect(const std::string& effect) {
  return error_of_keys("'specials': {'comet': {'family': 'stars', 'does': [" + effect + "]}}");
}

TEST(RulebookErrors, NameTheEffectAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"{'blast': {'box': 4}}", "does[0].blast.box: An area is centered on one cell"},
      {"{'blast': ['self', {'rows': 2}]}", "does[0].blast[1].rows"},
      {"{'blast': {'picture': ['xx']}}", "must be odd, not 2 by 1"},
      {"{'blast': {'picture': ['x', 'xxx', 'x']}}", "as long as the first"},
      {"{'blast': {'picture': ['...']}}", "has no cells"},
      {"{'blast': {'color': 'rad'}}", R"(Did you mean "red"?)"},
      {"{'blast': {'piece': 'crat'}}", R"(Did you mean "crate"?)"},
      {"{'blast': 'self', 'unless': 'mos'}", R"(Did you mean "moss"?)"},
      {"{'convert': 'board', 'to': 'star'}", R"(Did you mean "stars"?)"},
      {"{'convert': 'board', 'to': 'crate'}", "Unknown special"},
      {"{'convert': 'board', 'to': 'partner'}", "has a partner"},
      {"{'fly': 1, 'does': 'partner'}", "has a partner"},
      {"{'fly': 65}", "1 to 64"},
      {"{'place': '#', 'in': 'self'}", "cannot make a gap"},
      {"{'place': '3', 'in': 'self'}", "A digit"},
      {"{'become': 'jely'}", R"(Did you mean "jelly"?)"},
      {"{'become': 'r+comet'}", "has no color"},
      {"{'become': 'stars'}", R"(Did you mean "comet"?)"},
      {"{'count': 'comet'}", "already means something else"},
      {"{'count': 'score'}", "already means something else"}};
  for (const auto& [effect, message] : faults)
    EXPECT_THAT(error_of_effect(effect), HasSubstr(message)) << effect;
  EXPECT_EQ(error_of_effect("{'blast': {'piece': 'stars'}, 'unless': 'stars'}"), "");
}

TEST(RulebookErrors, CoverNamesAndCombinations) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"'specials': {'crate': {}}", "already means"},
      {"'specials': {'any': {}}", "already means"},
      {"'specials': {'ice': {}}, 'pieces': {'ice': {}}", "already means"},
      {"'specials': {'aa': {'family': 'bb'}, 'bb': {}}", "aa.family"},
      {"'specials': {'mk2': {}}", "cannot name a special"},
      {"'specials': {'aa': {'matches': true}}", "needs a color to match"},
      {"'combinations': [{'of': ['gem', 'gem'], 'does': []}]", "Two plain gems"},
      {"'combinations': [{'of': ['bomb', 'lin'], 'does': []}]", R"(of[1]: Unknown special "lin")"},
      {"'combinations': [{'of': ['bomb', 'gem'], 'does': [{'fly': 1, 'does': 'partner'}]}]",
       "no partner special"},
      {"'specials': {'aa': {}}, 'goals': {'aa': 1}", "never holds"}};
  for (const auto& [keys, message] : faults)
    EXPECT_THAT(error_of_keys(keys), HasSubstr(message)) << keys;
  EXPECT_THAT(first_error({.grid = "1 2 3 4", .keys = "'colors': 3"}), HasSubstr("4 digits"));
  EXPECT_THAT(first_error({.grid = "...", .rules = "'play': 'groups', 'clear': false"}),
              HasSubstr("must clear"));
}

TEST(RulebookErrors, WhatAnEffectBringsSuppliesAGoal) {
  for (const char* token : {"rock", "jelly", "lock", "aa"})
    EXPECT_EQ(error_of_keys("'specials': {'aa': {}}, 'boosters': {'bb': [{'become': '" +
                            std::string(token) + "'}]}, 'goals': {'" + token + "': 2}"),
              "");
}

TEST(RulebookErrors, ACellThatAChangeCouldFixCountsForCircles) {
  Sketch sketch{.grid = "../../../..", .flow = "v^/v^/v^/v^", .rules = "'refill': true"};
  sketch.keys = "'boosters': {'bb': [{'become': 'rock'}]}";
  EXPECT_EQ(first_error(sketch), "");
  sketch.keys = "'boosters': {'bb': [{'become': 'crate'}]}";
  EXPECT_THAT(first_error(sketch), HasSubstr("in a loop"));
}

TEST(RulebookLimits, TheLastSpecialCombinationAndBoosterPlay) {
  LevelDesign design = level_of({.grid = "xxx/xxx"}).design();
  const auto name_of = [](int n) {
    return std::string{static_cast<char>('a' + (n / 26)), static_cast<char>('a' + (n % 26))};
  };
  const rulebook::Effects all{{.area = {{.kind = rulebook::AreaPart::Kind::board}}}};
  for (int n = 0; n < rulebook::max_specials; ++n) design.specials.push_back({name_of(n)});
  for (int n = 0; n < rulebook::max_boosters; ++n) design.boosters.push_back({name_of(n), all});
  design.combinations.assign(rulebook::max_combinations - 1, {"bomb", "bomb"});
  design.combinations.push_back({design.specials.back().name, "gem", all});
  design.grid[0] = Piece::gem(Color::none, own_special(rulebook::max_specials - 1));
  const Result<Level> level = Level::create(design);
  ASSERT_TRUE(level);
  EXPECT_EQ(Game(*level, 0).piece({0, 0}), design.grid[0]);
  EXPECT_EQ(Game(*level, 0).play(Move::swap({{0, 0}, {1, 0}})).cleared, 6);
  EXPECT_EQ(Game(*level, 0).play(Move::use(rulebook::max_boosters - 1, {})).cleared, 6);
  EXPECT_EQ(Game(*level, 0).play(Move::use(rulebook::max_boosters, {})).refusal,
            Refusal::no_such_booster);
  design.specials.push_back({"more"});
  EXPECT_THAT(Level::create(design).problems()[0].message, HasSubstr("the limit is 22"));
}

TEST(Digits, GetEveryPairOfDifferentColors) {
  const Level level =
      level_of({.grid = "1 2* 1", .keys = "'colors': 3", .rules = "'swap': 'keep'"});
  std::set<std::pair<Color, Color>> pairs;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Game game(level, seed);
    EXPECT_EQ(game.piece({0, 0}), game.piece({2, 0}));
    EXPECT_NE(game.piece({0, 0}).color, game.piece({1, 0}).color);
    pairs.emplace(game.piece({0, 0}).color, game.piece({1, 0}).color);
  }
  EXPECT_EQ(pairs.size(), 6U);
}

}  // namespace
}  // namespace tercet::test
