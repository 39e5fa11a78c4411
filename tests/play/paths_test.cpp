// Pieces that pass portals, spawners, exits and the ends of conveyors.
#include "player.hpp"

namespace tercet::play {
namespace {

/// Plays to the end, and gives the cells in which a piece was seen.
std::set<Cell> cells_visited(Player& player, PieceId id) {
  std::set<Cell> cells;
  for (; !player.live().at_rest(); player.app.advance(frame / 4)) {
    for (const Pose& pose : player.live().scene().poses) {
      if (pose.id != id) continue;
      cells.insert(
          pose.clip.value_or(Cell{static_cast<int>(pose.at.x), static_cast<int>(pose.at.y)}));
      if (pose.clip) {
        EXPECT_LE(length_of(pose.at - center_of(*pose.clip)), 1);
      }
    }
  }
  return cells;
}

void hammer(Player& player, Cell cell) {
  player.click("Hammer");
  player.click(player.at(cell));
}

TEST(Paths, APieceInAPortalIsNeverDrawnBetweenItsTwoCells) {
  Player player(level_of(R"({"grid": ["p # # # #", "# # # # #", "g y # # b"],
      "portals": [["a1", "e3"]], "rules": {"refill": false, "swap": "keep"}})"));
  EXPECT_THAT(player.texts(), Contains("A").Times(2));
  hammer(player, {4, 2});
  EXPECT_THAT(cells_visited(player, 1), testing::ElementsAre(Cell{0, 0}, Cell{4, 2}));
}

TEST(Paths, AWrappingConveyorTakesAPieceOffOneEndAndOnAtTheOther) {
  Player player(
      level_of(R"({"grid": ["r g b p", "y o y o"], "conveyors": [["a1", "b1", "c1", "d1"]],
      "rules": {"swap": "keep"}})"));
  player.drag({{0, 1}, {1, 1}});
  EXPECT_THAT(cells_visited(player, 4), testing::ElementsAre(Cell{0, 0}, Cell{3, 0}));
}

TEST(Paths, PiecesFollowASidewaysFlow) {
  Player player(level_of(R"({"grid": ["r g b p"], "flow": ["< < < <"],
      "spawners": [{"cells": ["d1"], "queue": "rock"}], "rules": {"swap": "keep"}})"));
  EXPECT_EQ(player.sprites("board/flow").size(), 4U);
  EXPECT_EQ(player.sprites("board/spawner").size(), 1U);
  hammer(player, {0, 0});
  EXPECT_THAT(cells_visited(player, 4), testing::ElementsAre(Cell{2, 0}, Cell{3, 0}));
}

TEST(Paths, AnAcornCountsOnceItIsOut) {
  Player player(level_of(
      R"({"grid": ["acorn r", "g b"], "goals": {"acorn": 1}, "rules": {"swap": "keep"}})"));
  EXPECT_EQ(player.sprites("board/exit").size(), 2U);
  hammer(player, {0, 1});
  for (; !player.live().at_rest(); player.app.advance(frame)) {
    const Scene scene = player.live().scene();
    const bool in_sight = std::ranges::any_of(
        scene.poses, [](const Pose& pose) { return pose.id == 1 && pose.at.y < 2.5; });
    ASSERT_EQ(scene.position.goals[0], in_sight ? 1 : 0);
  }
  EXPECT_THAT(Player(cross()).sprites("board/exit"), testing::IsEmpty());
}

}  // namespace
}  // namespace tercet::play
