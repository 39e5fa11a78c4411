#include "format/pack.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "tercet/replay.hpp"

namespace tercet::test {
namespace {

std::string pack_error(const std::string& keys) {
  const auto pack = format::read_pack(R"({"tercet_pack": 1, )" + keys + "}");
  return pack ? "" : pack.problems()[0].key + ": " + pack.problems()[0].message;
}

TEST(Pack, GivesLevelsChaptersAndACurve) {
  const format::Pack pack = *format::read_pack(R"({"tercet_pack": 1, "name": "Mine",
    "levels": ["b.json", "a.json", "more/c.json"], "curve": [0.9, [0.3, 0.5]], "bot": "greedy",
    "chapters": [{"name": "Two", "first": "./a.json"}]})");
  EXPECT_EQ(pack.name, "Mine");
  EXPECT_EQ(pack.levels[2].path, "more/c.json");
  EXPECT_EQ(pack.curve, (std::vector<Target>{{0.9, 0.9}, {0.3, 0.5}}));
  EXPECT_EQ(pack.chapter_of(0), nullptr);
  EXPECT_EQ(pack.chapter_of(2)->name, "Two");
}

TEST(Pack, NamesEachMistake) {
  const std::string two = R"("levels": ["a.json", "b.json"], )";
  for (
      const auto& [keys, error] : std::vector<std::pair<std::string, std::string>>{
          {R"("name": "x")", "\"levels\""},
          {R"("levels": [])", "at least one level"},
          {R"("levels": ["a.json", "./a.json"])", "levels[1]: \"./a.json\" is listed twice"},
          {R"("levels": [3])", "levels[0]: Expected the path of a level"},
          {two + R"("curve": [40])", "curve[0]: Expected a rate from 0 to 1, such as 0.4 for 40%"},
          {two + R"("curve": [[0.5, 0.3]])", "Put the lower rate first"},
          {two + R"("tolerance": 0.0)", "a rate above 0"},
          {two + R"("chapter": [])", "Did you mean \"chapters\""},
          {two + R"("chapters": [{"name": "x", "first": "c.json"}])", "is not among"},
          {two +
               R"("chapters": [{"name": "x", "first": "b.json"}, {"name": "y", "first": "a.json"}])",
           "chapters[1].first: This level does not come after"},
          {two + R"("bot": "greedy", "calibration": "c.json")", "brings its own bot"},
          {two + R"("cohort": "new")", "part of a \"calibration\""}})
    EXPECT_THAT(pack_error(keys), testing::HasSubstr(error)) << keys;
  EXPECT_THAT(format::read_pack(R"({"tercet_pack": 2, "levels": 1})").problems()[0].message,
              testing::HasSubstr("Update Tercet"));
}

TEST(Target, IsKeptByALevelAndLeftOutOfItsReplays) {
  const Level plain = level_of({.grid = "rrg/xxr", .keys = "'moves': 3"});
  for (const std::string target : {"0.4", "[0.3, 0.5]"}) {
    const Level level = level_of({.grid = "rrg/xxr", .keys = "'moves': 3, 'target': " + target});
    EXPECT_THAT(write_level(level), testing::HasSubstr("\"target\": " + target));
    EXPECT_THAT(write_level(level), testing::HasSubstr("\"tercet\": 2"));
    const std::string replay = write_replay(record(level, 1, {}));
    EXPECT_EQ(replay, write_replay(record(plain, 1, {})));
    EXPECT_TRUE(verify(*read_replay(replay), {.level = level}).valid());
  }
  EXPECT_THAT(first_error({.grid = "rg", .keys = "'target': '40%'"}),
              testing::HasSubstr("0.4 for 40%"));
  LevelDesign design = plain.design();
  design.target = {0.6, 0.2};
  EXPECT_EQ(Level::create(design).problems()[0].key, "target");
}

}  // namespace
}  // namespace tercet::test
