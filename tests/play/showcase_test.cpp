// Whatever a level holds, the view ends each move where the game is.
#include "player.hpp"

namespace tercet::play {
namespace {

constexpr int moves_per_level = 10;

/// Mostly swaps, with each booster once.
Move move_for(const Game& game, std::size_t turn) {
  const std::vector<Swap> swaps = game.legal_swaps();
  const Swap swap = swaps[turn * 7 % swaps.size()];
  switch (turn) {
    case 2: return Move::hammer(swap.to);
    case 4: return Move::free_swap(swap);
    case 5: return Move::shuffle();
    case 7: return Move::place(swap.from, Piece::gem(Color::red, Special::bomb));
    default: return Move::swap(swap);
  }
}

class EveryLevel : public testing::TestWithParam<std::string> {};

TEST_P(EveryLevel, EachTimelineEndsAtTheGameAndEachBeatCountsUpToItsEnd) {
  const Level level = test::shipped_level(GetParam());
  LiveGame live(level, 1);
  Game game(level, 1);
  Tracker tracker(game);
  for (int turn = 0; turn < moves_per_level && game.status() == Status::playing; ++turn) {
    live.advance(1e-6 - live.time_at_rest());
    const Move move = move_for(game, turn);
    game.play(move, tracker);
    live.request(move);
    ASSERT_EQ(live.timeline().final_position(), Position::of(game, tracker)) << "turn " << turn;

    for (const Beat& beat : live.timeline().beats()) {
      if (beat.length == 0) continue;
      const Position last =
          scene_at(live.timeline(), level, beat.start + beat.length - 1e-9).position;
      EXPECT_EQ(std::tie(last.score, last.goals, last.jelly, last.locks),
                std::tie(beat.after.score, beat.after.goals, beat.after.jelly, beat.after.locks));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, EveryLevel, testing::ValuesIn(test::shipped_levels()),
                         [](const auto& level) {
                           std::string name = level.param.substr(0, level.param.rfind('.'));
                           std::ranges::replace_if(
                               name, [](char c) { return c == '/' || c == '-'; }, '_');
                           return name;
                         });

}  // namespace
}  // namespace tercet::play
