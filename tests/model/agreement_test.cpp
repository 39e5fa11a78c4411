#include <gtest/gtest.h>

#include "model/compare.hpp"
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
// clang-format on

TEST(Model, AgreesOnRandomLevelsThatCoverEveryMechanic) {
  const model::Comparison result = model::compare_random_levels(0, 4000);
  ASSERT_TRUE(result.disagreement.empty()) << result.disagreement;
  for (const char* mechanic : mechanics)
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
