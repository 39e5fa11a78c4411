// Levels that are generated for a rulebook.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "format/rulebook_file.hpp"
#include "lab/generate/draw.hpp"
#include "support/levels.hpp"
#include "tercet/generate.hpp"
#include "tercet/notation.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;

LevelDesign rulebook_of(std::string text) {
  std::ranges::replace(text, '\'', '"');
  const Result<LevelDesign> read = format::read_rulebook(text, test::project_files("rules.json"));
  if (!read) throw std::invalid_argument(read.problems()[0].message);
  return *read;
}

LevelDesign shipped(const std::string& name) {
  return rulebook_of("{'extends': 'rulebooks/" + name + ".json'}");
}

// At most one for each of a run of seeds.
std::vector<LevelDesign> designs_for(const LevelDesign& rulebook) {
  std::vector<LevelDesign> designs;
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    if (auto design = drawing::draw_design({.tuning = {.seed = seed}, .rulebook = rulebook}, 0))
      designs.push_back(*design);
  EXPECT_GE(designs.size(), 20);
  return designs;
}

std::set<std::string> goals_of(const std::vector<LevelDesign>& designs) {
  std::set<std::string> names;
  for (const LevelDesign& design : designs)
    for (const Goal& goal : design.goals) names.insert(to_text(goal.subject, design));
  return names;
}

TEST(GenerateForARulebook, KeepsItsRulesAndReachesTheRate) {
  for (const char* name : {"powerups", "groups", "sweets"}) {
    SCOPED_TRACE(name);
    const LevelDesign rulebook = shipped(name);
    const Result<Tuning> tuning =
        generate({.tuning = {.tolerance = 0.05, .games = 600}, .rulebook = rulebook});
    ASSERT_TRUE(tuning) << tuning.problems()[0].message;
    const LevelDesign& design = tuning->level.design();
    EXPECT_TRUE(design.rules == rulebook.rules && design.specials == rulebook.specials &&
                design.combinations == rulebook.combinations &&
                design.boosters == rulebook.boosters && design.pieces == rulebook.pieces);
    EXPECT_TRUE(tuning->level.warnings().empty());
    EXPECT_NEAR(playtest(tuning->level, {.seed = 99, .extra_moves = 0}).win_rate(), 0.5, 0.1);
  }
}

TEST(GenerateForARulebook, SetsGoalsOnItsSpecialsPiecesAndCounters) {
  EXPECT_THAT(goals_of(designs_for(shipped("groups"))),
              IsSupersetOf({"rocket", "keg", "disco", "balloon"}));
  EXPECT_THAT(goals_of(designs_for(rulebook_of(
                  "{'specials': {'bell': {'made_by': [4], 'does': [{'count': 'rings'}]}}}"))),
              IsSupersetOf({"bell", "rings"}));
}

TEST(GenerateForARulebook, KeepsItsColorsAndSpawnersAndPassesOverItsWarnings) {
  const LevelDesign rulebook = rulebook_of(
      "{'colors': {'blue': 1, 'cyan': 1, 'white': 1, 'red': 2, 'green': 1}, "
      "'specials': {'unmade': {}}, 'spawners': [{'weights': {'.': 50, '.*': 1}}]}");
  for (const LevelDesign& design : designs_for(rulebook)) {
    EXPECT_EQ(design.colors, rulebook.colors);
    EXPECT_EQ(design.spawners, rulebook.spawners);
    EXPECT_EQ(design.rules, rulebook.rules);
    EXPECT_GT(rulebook.colors[design.goals.back().subject.index], 0);
  }
}

TEST(GenerateForARulebook, SaysWhyItCannot) {
  LevelDesign rulebook = shipped("powerups");
  EXPECT_THAT(
      generate({.mechanics = {Mechanic::flyer}, .rulebook = rulebook}).problems()[0].message,
      HasSubstr("make no \"flyer\""));
  rulebook.combinations[0].own = "orbb";
  EXPECT_THAT(generate({.rulebook = rulebook}).problems()[0].message, HasSubstr("orbb"));
}

}  // namespace
}  // namespace tercet
