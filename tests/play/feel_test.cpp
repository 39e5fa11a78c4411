// Tributes, praise, the finale, the pace of long chains, and reduced motion.
#include "play/draw/goals.hpp"
#include "play/motion/pacing.hpp"
#include "player.hpp"

namespace tercet::play {
namespace {

Player player_of(const Level& level, bool reduced_motion) {
  Opening opening{{level}};
  opening.save.settings.reduced_motion = reduced_motion;
  return {opening, {1200, 800}};
}

/// Swapping a1 and b1 sets off a chain of bombs, and then a long cascade.
Level chain_of_bombs() {
  std::string rows = R"("@ r* . . . . . . .")";
  for (int row = 1; row < 9; ++row) rows += R"(, ".........")";
  return level_of(R"({"colors": 3, "grid": [)" + rows + "]}");
}

std::vector<Effect> effects_in(const Player& player, Effect::Kind kind) {
  std::vector<Effect> effects = player.live().timeline().effects();
  std::erase_if(effects, [&](const Effect& effect) { return effect.kind != kind; });
  return effects;
}

void go_to(Player& player, Seconds time) { player.app.advance(time - player.live().time()); }

std::vector<Sprite> reds_in_the_goal_card(const Player& player) {
  std::vector<Sprite> reds = player.sprites("gems/red");
  std::erase_if(reds, [&](const Sprite& red) {
    return !goal_room(player.app.layout()).contains(red.box.center());
  });
  return reds;
}

TEST(Tributes, FlyToTheirGoalWhichPulsesAndCountsAsTheyLand) {
  Player player(cross(R"("goals": {"red": 47},)"));
  player.drag(cross_swap);
  const std::vector<Effect> tributes = effects_in(player, Effect::Kind::tribute);
  ASSERT_EQ(tributes.size(), 5U);
  go_to(player, tributes.front().arrival() - 1e-4);
  const std::vector<Sprite> reds = reds_in_the_goal_card(player);
  ASSERT_GE(reds.size(), 2U);
  EXPECT_LT(length_of(reds[1].box.center() - reds[0].box.center()), 2);
  EXPECT_EQ(reds[0].scale.x, 1);
  EXPECT_THAT(player.texts(), Contains("47"));

  go_to(player, tributes.back().arrival() + pacing::pulse / 2);
  ASSERT_EQ(reds_in_the_goal_card(player).size(), 1U);
  EXPECT_GT(reds_in_the_goal_card(player)[0].scale.x, 1.2);
  EXPECT_THAT(player.texts(), Contains("42"));
}

TEST(Tributes, NoneFlyToAGoalForTheScore) {
  Player player(cross(R"("goals": {"score": 5000},)"));
  player.drag(cross_swap);
  EXPECT_THAT(effects_in(player, Effect::Kind::tribute), testing::IsEmpty());
}

TEST(LongCascades, NoStepTakesMoreThanTwoSeconds) {
  Player player(chain_of_bombs());
  player.drag({{0, 0}, {1, 0}});
  std::map<int, Seconds> lengths;
  for (const Beat& beat : player.live().timeline().beats()) lengths[beat.step] += beat.length;
  ASSERT_GT(lengths.size(), 5U);
  EXPECT_NEAR(lengths[1], 2, 1e-9);
  for (const auto& [step, length] : lengths) EXPECT_LT(length, 2.001) << step;
}

TEST(LongCascades, ArePraisedAndShortOnesAreNot) {
  for (const bool reduced_motion : {false, true}) {
    Player player = player_of(chain_of_bombs(), reduced_motion);
    player.drag({{0, 0}, {1, 0}});
    go_to(player, effects_in(player, Effect::Kind::praise).at(0).start + 0.1);
    EXPECT_EQ(player.beat().step, 4);
    EXPECT_THAT(player.texts(), Contains("Lovely!"));
  }
  Player modest(cross());
  modest.drag(cross_swap);
  EXPECT_THAT(effects_in(modest, Effect::Kind::praise), testing::IsEmpty());
}

TEST(Celebration, EachSpareMoveLeavesTheCounterToBecomeAFirework) {
  Player player(cross(R"("moves": 4, "goals": {"red": 3},)"));
  player.drag(cross_swap);
  EXPECT_FALSE(effects_in(player, Effect::Kind::confetti).empty());
  EXPECT_EQ(effects_in(player, Effect::Kind::firework).size(), 3U);
  go_to(player, effects_in(player, Effect::Kind::rocket).at(0).start + 0.001);
  EXPECT_TRUE(
      player.app.layout().counters.contains(player.sprites("icons/star").at(0).box.center()));
}

TEST(ReducedMotion, DropsParticlesAndTributesButKeepsPointsAndCounts) {
  Player player = player_of(cross(R"("goals": {"red": 47},)"), true);
  const std::size_t stars = player.sprites("effects/sparkle").size();
  player.drag(cross_swap);
  player.advance_to(BeatKind::hit, 0.7);
  EXPECT_THAT(player.texts(), IsSupersetOf({"42", "+120"}));
  for (; !player.live().at_rest(); player.app.advance(frame)) {
    ASSERT_EQ(player.sprites("effects/sparkle").size(), stars);
    ASSERT_EQ(reds_in_the_goal_card(player).size(), 1U);
    ASSERT_EQ(reds_in_the_goal_card(player)[0].scale.x, 1);
  }
}

void expect_calm_poses(const Scene& scene, const Beat& beat) {
  const bool travels = beat.kind == BeatKind::slide || beat.kind == BeatKind::fall;
  for (const Pose& pose : scene.poses) {
    ASSERT_LE(pose.scale.x, 1);
    ASSERT_EQ(pose.scale.x, pose.scale.y);
    ASSERT_TRUE(travels || (std::fmod(pose.at.x, 1) == 0.5 && std::fmod(pose.at.y, 1) == 0.5));
  }
}

TEST(ReducedMotion, NoPieceSwellsSquashesOrShakes) {
  Player player = player_of(shipped("blockers"), true);
  for (int move = 0; move < 5; ++move) {
    player.live().stock(MoveKind::shuffle) > 0 ? player.app.press(Key::shuffle)
                                               : player.drag(player.first_swap());
    ASSERT_FALSE(player.live().at_rest());
    for (; !player.live().at_rest(); player.app.advance(3 * frame))
      expect_calm_poses(player.live().scene(), player.beat());
  }
}

}  // namespace
}  // namespace tercet::play
