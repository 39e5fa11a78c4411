// Watching a recorded game.
#include "player.hpp"

namespace tercet::play {
namespace {

// Loses on its only move, goes on with more, wastes a hammer on the wall, and runs out of time.
struct Recording {
  Level level = level_of(R"({"moves": 1, "seconds": 1, "goals": {"red": 99},
      "grid": ["......", "......", "......", "......", ". . . . . wall"]})");
  std::vector<Move> moves{Move::swap(Game(level, 3).legal_swaps().front()), Move::add_moves(5),
                          Move::hammer({5, 4}), Move::hammer({2, 2}), Move::timeout()};

  std::uint64_t hash_at(std::size_t count) const {
    Game game(level, 3);
    for (std::size_t i = 0; i < count; ++i) EXPECT_TRUE(game.play(moves[i]).accepted());
    return game.hash();
  }
};

TEST(Playback, ShowsEveryKindOfMoveAndThenTheResult) {
  const Recording recording;
  Player player(recording.level, 3, Playback{recording.moves});
  EXPECT_EQ(player.game().hash(), recording.hash_at(5));
  EXPECT_THAT(player.texts(), IsSupersetOf({"5/5", "Watch again"}));
  player.click("Watch again");
  EXPECT_EQ(player.game().hash(), recording.hash_at(0));
  player.settle();
  EXPECT_EQ(player.game().hash(), recording.hash_at(5));
}

TEST(Playback, PausesStepsAndTakesNoMovesUntilTheWatcherTriesIt) {
  const Recording recording;
  Player player(recording.level, 3, Playback{recording.moves, 0, true});
  EXPECT_EQ(player.live().hint(), Move::swap(player.first_swap()));
  player.drag(player.first_swap());
  player.app.advance(60);
  EXPECT_EQ(player.game().hash(), recording.hash_at(0));

  player.app.press(Key::right);
  player.settle();
  EXPECT_EQ(player.game().hash(), recording.hash_at(1));
  EXPECT_FALSE(player.live().finished());
  player.click("Next");
  player.click("Next");
  player.app.press(Key::left);
  player.settle();
  EXPECT_EQ(player.game().hash(), recording.hash_at(2));
  player.app.press(Key::confirm);
  player.settle();
  EXPECT_EQ(player.game().hash(), recording.hash_at(5));

  player.click("Try it");
  player.settle();
  player.drag(player.first_swap());
  EXPECT_EQ(player.game().hash(), recording.hash_at(1));
}

}  // namespace
}  // namespace tercet::play
