// Levels that are generated for a rulebook.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "format/rulebook_file.hpp"
#include "lab/generate/draw.hpp"
#include "lab/generate/own_pieces.hpp"
#include "lab/tuning.hpp"
#include "rules/pieces/meeting.hpp"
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

// The first that can be drawn.
std::optional<LevelDesign> design_with(const std::string& piece, const LevelDesign& rulebook) {
  for (int attempt = 0; attempt < 100; ++attempt)
    if (auto design = drawing::draw_design({.rulebook = rulebook, .pieces = {piece}}, attempt))
      return design;
  return std::nullopt;
}

TEST(GenerateForARulebook, DrawsEveryElementOfTheGalleryByName) {
  int elements = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/rulebooks/elements")) {
    if (file.path().extension() != ".json") continue;
    ++elements;
    const LevelDesign rulebook = shipped("elements/" + file.path().stem().string());
    for (const std::string& piece : drawing::piece_names(rulebook)) {
      const std::optional<LevelDesign> design = design_with(piece, rulebook);
      EXPECT_TRUE(design) << piece;
      if (!design) continue;
      for (const int row : drawing::rows_to_draw({&piece, 1}, rulebook))
        EXPECT_TRUE(engine::met_rows(*design)[row]) << piece;
    }
  }
  EXPECT_GE(elements, 50);
}

TEST(GenerateForARulebook, SetsTheGoalThatSuitsAPiece) {
  using enum Goal::Measure;
  const auto goal_of = [](const std::string& element) {
    const LevelDesign design = design_with(element, shipped("elements/" + element)).value();
    const Goal& goal = design.goals[0];
    return std::tuple(to_text(goal.subject, design), goal.count.has_value(), goal.measure);
  };
  EXPECT_EQ(goal_of("boulder"), std::tuple("boulder", false, usual));
  EXPECT_EQ(goal_of("tulip"), std::tuple("tulip", false, usual));
  EXPECT_EQ(goal_of("beehive"), std::tuple("honey", true, usual));
  EXPECT_EQ(goal_of("henhouse"), std::tuple("egg", true, usual));
  EXPECT_EQ(goal_of("cauldron"), std::tuple("cauldron", true, pieces));
  EXPECT_EQ(goal_of("paint"), std::tuple("paint", false, fill));
}

TEST(GenerateForARulebook, TunesALevelWithThePiecesThatAreNamed) {
  GenerateOptions options{.tuning = {.tolerance = 0.05, .games = 400},
                          .rulebook = shipped("manor")};
  for (const char* word : {"Cupboard", "mailbox", "jelly"})
    ASSERT_FALSE(lab::choose_mechanic(word, options)) << word;
  const Result<Tuning> tuning = generate(options);
  ASSERT_TRUE(tuning) << tuning.problems()[0].message;
  EXPECT_THAT(goals_of({tuning->level.design()}), IsSupersetOf({"cupboard", "letters"}));
  EXPECT_FALSE(tuning->level.design().jelly.empty());
  EXPECT_TRUE(tuning->level.warnings().empty());

  EXPECT_THAT(lab::choose_mechanic("mailbx", options).value().message, HasSubstr("mailbox"));
  options.pieces = {"saef"};
  EXPECT_THAT(generate(options).problems()[0].message, HasSubstr("no piece \"saef\""));
}

TEST(GenerateForARulebook, TakesItsPiecesInTurnUnlessSomeAreNamed) {
  EXPECT_THAT(goals_of(designs_for(shipped("manor"))),
              IsSupersetOf({"safe", "cupboard", "rack", "mud", "letters"}));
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
