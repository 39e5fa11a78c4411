#include <gtest/gtest.h>

#include "model/compare.hpp"
#include "model/random_play.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"

namespace tercet {
namespace {

// clang-format off
constexpr std::array mechanics{
    "planted move", "match in the deal", "shuffle by order", "shuffle by color", "failed shuffle",
    "calm step", "step limit", "standing match", "new line", "new bomb", "new prism", "new flyer",
    "prism set off by a blast", "line + line", "line + bomb", "bomb + bomb", "prism + gem",
    "prism + special", "prism + prism", "flyer + flyer", "flyer + line", "flyer + bomb",
    "flight to a goal", "flight over a goal", "flight to a wanted gem", "flight to a fuse",
    "flight to a blocker", "flight to any gem", "jelly under a gem", "jelly under nothing", "lock",
    "predefined blocker", "own blocker", "spread", "fuse", "portal", "slide down", "slide up",
    "exit", "conveyor", "queue", "waiting queue", "spawn by weight", "cap", "won", "finale",
    "lost", "over", "stuck", "hammer", "switch", "place", "shuffle booster", "added moves",
    "reopened game", "timeout", "refused move", "one word", "two words", "four words",
    "no specials", "match 4", "match 5", "kept swaps", "no multiplier", "no refill", "no shuffle",
    "own points"};

constexpr std::array rulebook_mechanics{
    "digit", "digit in a queue", "each hit", "several layers at once", "best aim", "best aim, tied",
    "flight to a cell that is hit", "swap with an empty cell", "area self", "area board",
    "area beside", "area rows", "area columns", "area box", "area picture", "area color",
    "area piece", "own color", "partner's color", "commonest color", "no color left",
    "blast as a match", "flyer's effects", "flyer with the partner", "flyer without a target",
    "convert", "convert to a family", "convert to the partner", "place effect", "picked cell",
    "become", "token by weight", "change brings a special", "change brings nothing",
    "change brings a fixed piece", "change brings jelly", "change brings a lock", "move effect",
    "count", "every: due", "every: not due", "unless: hit", "unless: not hit", "made by a number",
    "own special made by a shape", "pick among several specials", "listed own specials",
    "fired by a hit", "fired by a tap", "fired by a swap", "fired by the next step",
    "special passed by", "special cleared unfired", "special used up as a gem", "entry",
    "entry the other way round", "entry with a gem", "entry with any special",
    "two specials without an entry", "own booster", "tapped group", "tap that combines",
    "planted group", "groups of 3 or more", "goal on an own special", "goal on a family",
    "goal on a counter", "cap on an own special", "too many flyers", "too many changes",
    "special waits at the step limit", "calm step", "prism + special", "flyer + line", "finale",
    "conveyor", "portal", "slide down", "spread", "exit", "refused move", "one word", "two words",
    "four words"};

constexpr std::array piece_mechanics{
    "hit on a large piece", "hit on a cover", "hit on a cover that hides", "hit on a large cover",
    "hit on a floor", "hit on a large floor", "hit on something endless", "hits per cell",
    "needed color", "several needed colors", "lock over nothing", "cover worn in the deal", "drain",
    "no drain under a lock or cover", "line stopped", "line stopped where it starts",
    "buried floor goes", "carried floor", "cover spreads", "floor spreads", "on hit",
    "on destroyed", "on turn", "no turn under a lock or cover", "held strike",
    "held strike of something large", "strike too late to hold", "too many effects of triggers",
    "replaced by become", "become something large", "become small instead of large", "kept layers",
    "change brings a cover", "change brings a floor", "fixed piece moves", "cover moves",
    "floor moves", "goal in pieces", "goal on a family of pieces", "became one of its family",
    "goal on a counter", "won by filling", "budget stops place", "budget stops a spawner",
    "cooldown", "fences", "fences stop a slide", "slide behind a fence", "aim at a floor",
    "aim over a floor", "best aim at a source", "best aim at a cell to fill",
    "best aim at a cover over a goal", "place over something large", "each hit", "blast as a match",
    "swap with an empty cell", "tapped group", "planted move", "shuffle by order", "own booster",
    "finale", "fuse", "lock", "jelly under a gem", "conveyor", "portal", "slide down", "slide up",
    "exit", "one word", "two words", "four words"};
// clang-format on

TEST(Model, AgreesOnRandomLevelsThatCoverEveryMechanic) {
  const model::Comparison result = model::compare_random_levels(model::random_level, 0, 4000);
  ASSERT_TRUE(result.disagreement.empty()) << result.disagreement;
  for (const char* mechanic : mechanics)
    EXPECT_TRUE(result.coverage.contains(mechanic)) << mechanic;
}

TEST(Model, AgreesOnRandomRulebooksThatCoverEveryTraitAreaAndEffect) {
  const model::Comparison result =
      model::compare_random_levels(model::random_rulebook_level, 0, 4000);
  ASSERT_TRUE(result.disagreement.empty()) << result.disagreement;
  for (const char* mechanic : rulebook_mechanics)
    EXPECT_TRUE(result.coverage.contains(mechanic)) << mechanic;
}

TEST(Model, AgreesOnRandomPiecesThatCoverEveryTrait) {
  const model::Comparison result = model::compare_random_levels(model::random_piece_level, 0, 3000);
  ASSERT_TRUE(result.disagreement.empty()) << result.disagreement;
  for (const char* mechanic : piece_mechanics)
    EXPECT_TRUE(result.coverage.contains(mechanic)) << mechanic;
}

// Here the only legal swaps of the deal's first try are within the author's own match.
TEST(Model, AgreesOnADealAroundAWrittenMatch) {
  const auto level = read_level(R"({"colors": 5, "rules": {"specials": [], "no_moves": "end"},
                                    "grid": ["r#.gb", "ry.##", "rb#.."]})");
  const model::Comparison result = model::compare_game(*level, 40955, 1);
  EXPECT_TRUE(result.disagreement.empty()) << result.disagreement;
}

TEST(Model, AgreesOnEveryShippedLevel) {
  for (const std::string& file : test::shipped_levels()) {
    const model::Comparison result = model::compare_game(test::shipped_level(file), 1, 30);
    EXPECT_TRUE(result.disagreement.empty()) << file << '\n' << result.disagreement;
  }
}

}  // namespace
}  // namespace tercet
