#include "format/settings.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace tercet::test {
namespace {

// Each combination, or the error.
std::string variants_of(const std::vector<std::string>& texts) {
  const auto variants = format::parse_variants(texts);
  if (!variants) return variants.problems()[0].message;
  std::string all;
  for (const format::Settings& settings : *variants) all += format::settings_text(settings) + ';';
  return all;
}

format::SetLevel set_level(const std::vector<std::string>& texts) {
  constexpr std::string_view level = R"({"extends": "rulebooks/manor.json", "moves": 9,
    "stars": [1, 2, 3], "spawners": [{"queue": "r"}], "grid": [". safe +", ". + +"]})";
  return format::read_level_with(level, project_files("level.json"),
                                 (*format::parse_variants(texts))[0]);
}

TEST(Settings, TakeValuesListsAndRanges) {
  EXPECT_EQ(variants_of({}), ";");
  EXPECT_EQ(variants_of({" moves = 20, 25"}), "moves=20;moves=25;");
  for (const std::string range : {"3..5", "3:5", "3-5"})
    EXPECT_EQ(variants_of({"a=" + range}), "a=3;a=4;a=5;");
  EXPECT_EQ(variants_of({"a=30..10:15,0.5,-1"}), "a=30;a=15;a=0.5;a=-1;");
  EXPECT_EQ(variants_of({"a=[1,2],\"x,y\"", "b=best,null"}),
            "a=[1,2] b=best;a=[1,2] b=null;a=x,y b=best;a=x,y b=null;");
}

TEST(Settings, NameEachMistake) {
  using testing::HasSubstr;
  EXPECT_THAT(variants_of({"moves"}), HasSubstr("Expected KEY=VALUE"));
  EXPECT_THAT(variants_of({"a..b=1"}), HasSubstr("Expected KEY=VALUE"));
  EXPECT_THAT(variants_of({"moves=1,"}), HasSubstr("A value is missing"));
  EXPECT_THAT(variants_of({"a=[1,"}), HasSubstr("is not JSON"));
  EXPECT_THAT(variants_of({"moves=1", "Moves=2"}), HasSubstr("is set twice"));
  EXPECT_THAT(variants_of({"a=1..1000000000000"}), HasSubstr("limit of 1000"));
  EXPECT_THAT(variants_of({"a=1..40", "b=1..40"}), HasSubstr("limit of 1000"));
}

TEST(Settings, ReachIntoWhatALevelInherits) {
  const auto [level, unapplied] = set_level({"Pieces.safe.layers=2", "goals.red=7", "stars=null",
                                             "spawners[0].queue=g g", "rules.match=4"});
  ASSERT_TRUE(level) << level.problems()[0].message;
  EXPECT_TRUE(unapplied.empty());
  const LevelDesign& design = level->design();
  EXPECT_EQ(design.grid[1].layers, 2);
  EXPECT_EQ(design.pieces[design.grid[1].blocker].width, 2);
  EXPECT_EQ(design.goals[0].count, 7);
  EXPECT_FALSE(design.stars);
  EXPECT_EQ(design.spawners->at(0).queue.size(), 2U);
  EXPECT_EQ(design.rules.match, 4);
}

TEST(Settings, SayWhenTheyChangeNothing) {
  using testing::HasSubstr;
  EXPECT_THAT(set_level({"pieces.saef.layers=2"}).unapplied.at(0).reason,
              HasSubstr("Did you mean \"safe\""));
  EXPECT_THAT(set_level({"spawners.3.queue=r"}).unapplied.at(0).reason, HasSubstr("no part \"3\""));
  EXPECT_THAT(set_level({"moves.x=1"}).unapplied.at(0).reason, HasSubstr("no part \"x\""));
  EXPECT_THAT(set_level({"mooves=1"}).level.problems()[0].message,
              HasSubstr("Did you mean \"moves\""));
  EXPECT_EQ(set_level({"moves=0"}).level.problems()[0].key, "moves");
}

TEST(Settings, MayNeedALaterVersionThanTheFileStates) {
  const format::Settings target =
      (*format::parse_variants(std::vector<std::string>{"target=0.5"}))[0];
  EXPECT_TRUE(format::read_level_with(R"({"tercet": 1, "grid": ["..."]})", {}, target).level);
}

}  // namespace
}  // namespace tercet::test
