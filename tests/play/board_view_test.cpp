#include "play/board_view.hpp"

#include "play/narration.hpp"
#include "player.hpp"

namespace tercet::play {
namespace {

void come_to_rest(BoardView& board) {
  while (board.next_change() == 0.0) board.advance(0.1);
}

std::vector<Move> first_moves(const Level& level, int count) {
  Game game(level, 0);
  std::vector<Move> moves;
  while (std::ssize(moves) < count)
    game.play(moves.emplace_back(Move::swap(game.legal_swaps().front())));
  return moves;
}

TEST(BoardView, FillsAWindowOfItsNaturalRatioAndStaysInsideAnyOther) {
  for (const Level& level : {cross(), shipped("blockers"), shipped("showcase/conveyors")}) {
    for (const bool cards : {false, true}) {
      const Size natural{900, 900 / natural_ratio(level.design(), cards)};
      const BoardLayout filling = lay_out_alone(natural, level.design(), cards).board;
      EXPECT_LT(filling.origin.x, filling.cell_size / 2);
      for (const Size size : {natural, Size{1000, 200}, Size{200, 1000}}) {
        const Layout layout = lay_out_alone(size, level.design(), cards);
        const Box board = layout.board.box();
        EXPECT_GT(std::min(board.x, board.y - layout.score.bottom()), 0);
        EXPECT_GE(std::min(layout.score.y, size.width - layout.score.right()), 0);
        EXPECT_LT(board.right(), size.width);
        EXPECT_LT(board.bottom(), size.height);
      }
    }
  }
}

TEST(BoardView, AnimatesOneMoreMoveAndJumpsToAnyOtherWithoutTurns) {
  const Level level = shipped("classic");
  const std::vector<Move> moves = first_moves(level, 3);
  BoardView board(level, 0, {}, {600, 600});
  for (const auto& [count, beat] :
       {std::pair{1, BeatKind::slide}, {3, BeatKind::appear}, {2, BeatKind::appear}}) {
    board.go_to(level, 0, std::span(moves).first(count));
    EXPECT_EQ(board.live().moves(), std::vector(moves.begin(), moves.begin() + count));
    EXPECT_EQ(board.live().timeline().beats().front().kind, beat);
    EXPECT_TRUE(board.live().take_turns().empty());
  }
}

TEST(BoardView, TakesAProgramsBoostersWithoutAStock) {
  BoardView board(shipped("classic"), 0, {}, {600, 600});
  for (int count = 0; count < 5; ++count) board.live().impose(Move::shuffle());
  EXPECT_EQ(board.live().take_turns().size(), 5);
  EXPECT_EQ(board.live().moves().size(), 5);
}

TEST(BoardView, ViewOnlyStopsTheClockAndTheKeys) {
  const Level level = shipped("modes/timed");
  BoardView board(level, 0, first_moves(level, 1), {600, 600});
  board.choose({.view_only = true});
  board.advance(1000);
  EXPECT_EQ(board.live().seconds_left(), 90);
  EXPECT_FALSE(board.press(Key::left));
  board.choose({});
  EXPECT_TRUE(board.press(Key::left));
  EXPECT_FALSE(board.press(Key::restart));
  board.advance(1000);
  come_to_rest(board);
  EXPECT_EQ(board.live().game().end_reason(), EndReason::time);
}

TEST(Narration, NamesACellWithItsCovers) {
  const Game game(level_of(R"({"grid": ["r* crate2 #", "g- . .", ". . ."],
      "jelly": ["2..", "...", "..."], "locks": ["...", "1..", "..."]})"),
                  0);
  EXPECT_EQ(cell_in_words({0, 0}, game), "a1, red bomb, on 2 layers of jelly");
  EXPECT_EQ(cell_in_words({1, 0}, game), "b1, crate with 2 layers");
  EXPECT_EQ(cell_in_words({2, 0}, game), "c1, gap");
  EXPECT_EQ(cell_in_words({0, 1}, game), "a2, green row gem, under 1 lock");
}

TEST(Narration, TellsEachTurnOnce) {
  Player player(cross(R"("name": "Cross", "moves": 3, "goals": {"red": 5},)"));
  EXPECT_EQ(player.app.caption(), "Tercet, Cross. Reach the goal in 3 moves. Goals: red 5.");
  player.drag({{0, 0}, {0, 1}});
  EXPECT_EQ(player.app.take_speech(),
            "a1 and a2 make no match. Score 0. 3 moves left. Still needed: red 5.");
  EXPECT_EQ(player.app.take_speech(), "");
  player.settle();
  player.drag(cross_swap);
  EXPECT_THAT(player.app.take_speech(),
              testing::AllOf(testing::StartsWith("Swapped b1 and b2: 5 gems cleared for "),
                             testing::HasSubstr("Every goal is met. You won!")));
}

}  // namespace
}  // namespace tercet::play
