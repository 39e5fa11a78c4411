// Swaps, matches, shuffles and the pace of the score.
#include "player.hpp"

namespace tercet::play {
namespace {

TEST(Animation, ABadSwapSlidesBack) {
  Player player(cross());
  player.drag({{0, 0}, {0, 1}});
  player.advance_to(BeatKind::refuse, 0.5);
  EXPECT_GT(player.place_of(1).y, 1.2);
  player.settle();
  EXPECT_EQ(player.place_of(1), center_of({0, 0}));
  EXPECT_EQ(player.game().hash(), Game(cross(), 0).hash());
}

TEST(Animation, EachMatchedGemIsOutlinedOnceAfterTheSwapLands) {
  Player player(cross());
  player.drag(cross_swap);
  player.advance_to(BeatKind::slide, 0.99);
  EXPECT_THAT(player.outlined(), testing::IsEmpty());
  player.advance_to(BeatKind::outline, 0.5);
  EXPECT_THAT(player.outlined(), testing::ElementsAre("a2", "b2", "c2", "b3", "b4"));
  EXPECT_EQ(player.live().scene().position.score, 0);
  player.advance_to(BeatKind::hit, 0.7);
  EXPECT_EQ(std::ranges::count_if(player.live().scene().poses,
                                  [](const Pose& pose) { return pose.scale.x < 0.5; }),
            5);
  player.advance_to(BeatKind::fall, 0.01);
  EXPECT_THAT(player.outlined(), testing::IsEmpty());
  EXPECT_THAT(player.texts(), IsSupersetOf({"120", "+120"}));
}

/// Plays the running timeline to its end.
void expect_honest_frames(Player& player) {
  std::int64_t last_score = 0;
  std::map<PieceId, Point> last_places;
  for (; !player.live().at_rest(); player.app.advance(frame)) {
    const Beat& beat = *player.live().timeline().beat_at(player.live().time());
    const Scene scene = player.live().scene();
    ASSERT_GE(scene.position.score, last_score);
    ASSERT_LE(scene.position.score,
              beat.kind == BeatKind::outline ? beat.before.score : beat.after.score);
    last_score = scene.position.score;
    for (const Pose& pose : scene.poses) {
      const Point jump = pose.at - last_places.try_emplace(pose.id, pose.at).first->second;
      ASSERT_LT(std::hypot(jump.x, jump.y), 1) << "piece " << pose.id << " jumped";
      last_places[pose.id] = pose.at;
    }
  }
}

TEST(Animation, PiecesNeverJumpAndTheScoreIsNeverAhead) {
  for (const char* name : {"classic", "blockers"}) {
    Player player(shipped(name), 7);
    for (int move = 0; move < 8; ++move) {
      player.drag(player.first_swap());
      expect_honest_frames(player);
      EXPECT_EQ(player.live().scene().position.score, player.game().score());
    }
  }
}

TEST(Animation, ADeadBoardIsAnnouncedAndThenShuffled) {
  const Level cramped =
      level_of(R"({"rules": {"specials": []}, "grid": ["....", "....", "....", "...."]})");
  Player player(cramped);
  const auto shuffles = [&] {
    return std::ranges::count(player.live().timeline().beats(), BeatKind::shuffle, &Beat::kind);
  };
  for (int move = 0; move < 100 && shuffles() == 0; ++move) {
    player.settle();
    player.drag(player.first_swap());
  }
  player.advance_to(BeatKind::announce, 0.5);
  EXPECT_THAT(player.texts(), IsSupersetOf({"No swap is left", "Shuffling the gems"}));
  player.advance_to(BeatKind::shuffle, 0.3);
  const Event& event = player.live().timeline().beat_at(player.live().time())->events.front();
  EXPECT_NE(player.place_of(event.id), center_of(event.cell));
  const Event moved = event;
  player.settle();
  EXPECT_EQ(player.place_of(moved.id), center_of(moved.to));
}

TEST(Animation, GemsGatherIntoTheirSpecial) {
  Player player(level_of(R"({"grid": ["r r g r", "b y r b"], "rules": {"refill": false}})"));
  player.drag({{2, 1}, {2, 0}});
  player.advance_to(BeatKind::hit, 0.35);
  EXPECT_GT(player.place_of(1).x, 1.5);
  EXPECT_THAT(player.sprites("specials/column"), testing::IsEmpty());
  player.advance_to(BeatKind::hit, 0.9);
  ASSERT_EQ(player.sprites("specials/column").size(), 1U);
  EXPECT_EQ(player.app.layout().board.cell_at(player.sprites("specials/column")[0].box.center()),
            (Cell{2, 0}));
}

}  // namespace
}  // namespace tercet::play
