// What blasts show, and when.
#include "player.hpp"

namespace tercet::play {
namespace {

/// Swapping d4 and e4 combines the two tokens.
Player combining(const std::string& pair, const std::string& last_row = "........") {
  Player player(
      level_of(R"({"goals": {"red": 99}, "grid": ["........", "........", "........", ". . . )" +
               pair + R"( . . .", "........", "........", ")" + last_row + R"("]})"));
  player.drag({{3, 3}, {4, 3}});
  player.advance_to(BeatKind::hit, 1e-6);
  return player;
}

bool covers(const Sprite& sprite, Point pixel) {
  const Point offset = pixel - sprite.box.center();
  const double along = offset.x * std::cos(sprite.rotation) + offset.y * std::sin(sprite.rotation);
  const double across = offset.y * std::cos(sprite.rotation) - offset.x * std::sin(sprite.rotation);
  return std::abs(along) <= sprite.box.width * sprite.scale.x / 2 + 1 &&
         std::abs(across) <= sprite.box.height * sprite.scale.y / 2 + 1;
}

TEST(Blasts, AreDrawnOverEachCellAsTheyHitIt) {
  const std::vector<std::pair<std::string, std::string>> lights{
      {"r- b|", "effects/beam"}, {"r- b*", "effects/beam"}, {"@ b", "effects/beam"},
      {"r* b*", "effects/ring"}, {"@ @", "effects/ring"},   {"r^ b^", "effects/ring"}};
  for (const auto& [pair, light] : lights) {
    const Player start = combining(pair);
    const Blast& blast = start.beat().blasts.front();
    for (const Cell cell : blast.cells) {
      Player player = start;
      player.app.advance(blast.arrival(cell) + 0.001);
      const auto is_over = [&](const Sprite& sprite) { return covers(sprite, player.at(cell)); };
      EXPECT_TRUE(std::ranges::any_of(player.sprites(light), is_over))
          << pair << " at " << to_text(cell);
    }
  }
}

/// The special on d4 is tapped, and its blast begins.
Player firing(const std::string& does) {
  Player player(level_of(R"({"specials": {"it": {"does": [)" + does + R"(]}}, "grid": [".......",
      ".......", ".......", ". . . it . . .", ".......", ".......", "......."]})"));
  player.click(player.at({3, 3}));
  player.advance_to(BeatKind::hit, 1e-6);
  return player;
}

TEST(Blasts, OfALevelsOwnSpecialsAreSeenOnEachCellAndHeard) {
  struct Case {
    const char* area;
    Shape shape;
    const char* light;
    SoundKind sound;
  };
  for (const auto& [area, shape, light, sound] : std::initializer_list<Case>{
           {R"({"rows": 1})", Shape::row, "effects/beam", SoundKind::line_fired},
           {R"({"rows": 5})", Shape::rows, "effects/beam", SoundKind::band_fired},
           {R"({"columns": 3})", Shape::columns, "effects/beam", SoundKind::band_fired},
           {R"({"box": 7})", Shape::box, "effects/ring", SoundKind::box_fired},
           {R"({"color": "red"})", Shape::color, "effects/beam", SoundKind::prism_fired},
           {R"({"picture": ["x...x"]})", Shape::pattern, "effects/ring", SoundKind::pattern_fired},
           {R"("self")", Shape::cell, "effects/ring", SoundKind::cell_fired}}) {
    SCOPED_TRACE(area);
    const Player start = firing(R"({"blast": )" + std::string(area) + "}");
    const Blast& blast = start.beat().blasts.front();
    EXPECT_EQ(blast.shape, shape);
    EXPECT_THAT(sounds_of(start.live().timeline()),
                Contains(testing::Field(&SoundCue::sound, testing::Field(&Sound::kind, sound))));
    for (const Cell cell : blast.cells) {
      Player player = start;
      player.app.advance(blast.arrival(cell) + 0.001);
      const auto is_over = [&](const Sprite& sprite) { return covers(sprite, player.at(cell)); };
      EXPECT_TRUE(std::ranges::any_of(player.sprites(light), is_over)) << to_text(cell);
      EXPECT_THAT(player.sprites("specials/prism"), testing::IsEmpty());
      for (const Sprite& hammer : player.sprites("icons/hammer")) EXPECT_FALSE(is_over(hammer));
    }
  }
}

TEST(Blasts, APrismIsSeenOverItsRays) {
  Player player = combining("b @");
  player.app.advance(player.beat().blasts.front().last_arrival());
  EXPECT_TRUE(std::ranges::any_of(player.sprites("specials/prism"), [&](const Sprite& prism) {
    return prism.scale.x > 0.9 && prism.box.width > player.app.layout().board.cell_size;
  }));
}

TEST(Blasts, LeaveEachPieceAloneUntilTheyReachIt) {
  Player player = combining("r- b|");
  const Beat beat = player.beat();
  const Blast& blast = beat.blasts.front();
  const auto size_at = [&](Cell cell) {
    const Scene scene = player.live().scene();
    return std::ranges::find(scene.poses, beat.before.id_at(cell), &Pose::id)->scale.x;
  };
  player.app.advance(blast.arrival({0, 3}) - 0.001);
  EXPECT_EQ(size_at({0, 3}), 1);
  EXPECT_LT(size_at({5, 3}), 0.8);
}

TEST(Blasts, NeverRaiseTheScoreOrAGoalBeforeAPieceIsHit) {
  Player player = combining("@ r");
  const Beat beat = player.beat();
  for (; player.live().time() < beat.start + beat.length; player.app.advance(frame)) {
    const Scene scene = player.live().scene();
    const auto hit =
        std::ranges::count_if(scene.poses, [](const Pose& pose) { return pose.scale.x != 1; });
    ASSERT_LE(scene.position.score, 20 * hit);
    ASSERT_LE(99 - scene.position.goals[0], hit);
  }
  EXPECT_LT(beat.after.goals[0], 95);
}

TEST(Blasts, FollowTheirChain) {
  const Player player = combining("r- b|", "y* . . . g- . . .");
  const std::vector<Blast>& blasts = player.beat().blasts;
  ASSERT_EQ(blasts.size(), 3U);
  EXPECT_GT(blasts[1].start, blasts[0].arrival({4, 6}));
  EXPECT_GT(blasts[2].start, blasts[1].arrival({0, 6}));
}

TEST(Blasts, AFlyerCarriesItsPartnerWhichFiresWhereItLands) {
  Player player = combining("g^ b*", "crate . . . . . . .");
  const std::vector<Blast> blasts = player.beat().blasts;
  ASSERT_EQ(blasts.size(), 2U);
  EXPECT_EQ(blasts[1].origin, blasts[0].cells.front());
  EXPECT_GE(blasts[1].start, blasts[0].last_arrival());
  player.app.advance(blasts[1].start - 0.005);
  for (const char* name : {"specials/flyer", "specials/bomb"}) {
    ASSERT_EQ(player.sprites(name).size(), 1U) << name;
    EXPECT_TRUE(covers(player.sprites(name).front(), player.at(blasts[1].origin))) << name;
  }
}

TEST(Blasts, TransformedGemsAreAllSeenBeforeTheFirstFires) {
  Player player = combining("@ r*");
  const std::vector<Blast> blasts = player.beat().blasts;
  ASSERT_GT(blasts.size(), 3U);
  player.app.advance(blasts[1].start / player.beat().rate - 0.01);
  EXPECT_EQ(player.sprites("specials/bomb").size(), blasts.size() - 1);
}

}  // namespace
}  // namespace tercet::play
