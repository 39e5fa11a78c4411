// Deals, shuffles and refills, and figures known from outside the project.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "model/dice.hpp"
#include "rules/access.hpp"
#include "rules/turn/matching.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

constexpr std::string_view refill_and_shuffle = "'refill': true, 'no_moves': 'shuffle'";

Move any_legal_swap(model::Dice& dice, const Game& game) {
  return Move::swap(dice.one_of(game.legal_swaps()));
}

std::vector<Piece> pieces_of(const Game& game) {
  std::vector<Piece> pieces;
  for (const Cell cell : game.level().design().cells()) pieces.push_back(game.piece(cell));
  return pieces;
}

// Under "no_moves": "end", so that no shuffle can hide a bad deal.
TEST(Deal, LeavesAMoveButNoMatchAndNoPoints) {
  const std::string largest = filled_grid(16, 16);
  const std::vector<Sketch> sketches{
      {.grid = "....", .keys = "'colors': 8"},
      {.grid = "./././.", .keys = "'colors': 8"},
      {.grid = ".../...", .keys = "'colors': 8"},
      {.grid = "g..g", .keys = "'colors': 8"},
      {.grid = ".#./.../.#."},
      {.grid = "....../......", .keys = "'colors': 8", .rules = "'match': 5"},
      {.grid = largest, .keys = "'colors': 3"},
      {.grid = largest, .keys = "'colors': 3", .rules = "'specials': ['flyer']"},
      {.grid = largest, .keys = "'colors': {'red': 1000000, 'green': 1, 'blue': 1}"}};
  for (const Sketch& sketch : sketches) {
    const Level level = level_of(sketch);
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const Game game(level, seed);
      const bool full = std::ranges::count(pieces_of(game), Piece{}) == 0;
      ASSERT_TRUE(full && game.matches().empty() && !game.legal_swaps().empty() &&
                  game.score() == 0)
          << json_of(sketch) << "\nseed " << seed << ": " << write_position(game);
    }
  }
}

TEST(DeadBoard, IsRevivedByAPrismAnywhere) {
  const std::string dead = "rgbr/gbrg/brgb/rgbr";
  for (std::size_t place = 0; place < dead.size(); ++place) {
    if (dead[place] == '/') continue;
    std::string grid = dead;
    grid[place] = '@';
    EXPECT_EQ(Game(level_of({.grid = grid}), 0).status(), Status::playing) << grid;
  }
}

TEST(DeadBoard, IsRevivedByASwapInTheLastCorner) {
  for (const auto& [width, height] : {std::pair{8, 8}, {12, 10}, {16, 16}}) {
    std::string grid = filled_grid(width, height, 'x');
    for (const int from_end : {2, 3, width + 2}) grid[grid.size() - from_end] = 'r';
    const Swap corner{{width - 1, height - 2}, {width - 1, height - 1}};
    EXPECT_EQ(Game(level_of({.grid = grid}), 0).legal_swaps(), std::vector{corner}) << grid;
  }
}

TEST(Shuffle, MovesOnlyPlainUnlockedGems) {
  const Level level = level_of({.grid = "r* . . . ./. . rock . ./. g:9 . . ./. . . . b",
                                .locks = "...../...../...../....1",
                                .keys = "'colors': 4"});
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Game game(level, seed);
    const std::vector<Piece> before = pieces_of(game);
    ASSERT_TRUE(game.play(Move::shuffle()).accepted());
    const std::vector<Piece> after = pieces_of(game);
    EXPECT_NE(after, before);
    EXPECT_TRUE(std::ranges::is_permutation(after, before));
    for (const int index : {0, 7, 19}) EXPECT_EQ(after[index], before[index]);
    EXPECT_EQ(game.score(), 0);
    EXPECT_EQ(game.status(), Status::playing);
  }
}

TEST(Shuffle, RecolorsGemsThatNoOrderCanSave) {
  const Game game(level_of({.grid = "royg/bpcw", .rules = refill_and_shuffle}), 0);
  EXPECT_EQ(game.status(), Status::playing);
  EXPECT_TRUE(game.matches().empty());
}

std::vector<int> refill_colors(const Level& level, std::size_t count) {
  model::Dice dice(1);
  Game game(level, 1);
  Tracker tracker(game);
  std::vector<int> colors;
  while (colors.size() < count) {
    const Turn turn = game.play(any_legal_swap(dice, game), tracker);
    for (const Event& event : turn.events) {
      if (event.kind == EventKind::spawn) colors.push_back(static_cast<int>(event.piece.color));
    }
  }
  colors.resize(count);
  return colors;
}

// Of the colors taken `length` at a time, 1 or 2, without overlap.
double chi_square(const std::vector<int>& colors, const Level& level, std::size_t length) {
  const auto& weights = level.design().colors;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<int> seen(length == 1 ? palette_size : palette_size * palette_size);
  for (std::size_t at = 0; at < colors.size(); at += length)
    ++seen[colors[at] + (length == 2 ? palette_size * colors[at + 1] : 0)];

  double sum = 0;
  for (std::size_t kind = 0; kind < seen.size(); ++kind) {
    double expected = static_cast<double>(colors.size()) * weights[kind % palette_size] / total;
    if (length == 2) expected *= weights[kind / palette_size] / total / 2;
    if (seen[kind] > 0 || expected > 0)
      sum += (seen[kind] - expected) * (seen[kind] - expected) / expected;
  }
  return sum;
}

// The bounds leave 0.1% in each tail. The lower ones catch a counter, which is too even.
TEST(Refills, PassAChiSquareTestSinglyAndInPairs) {
  struct Case {
    std::string_view colors;
    double single_low, single_high, pair_low, pair_high;
  };
  const std::string grid = filled_grid(8, 8);
  for (const Case& test :
       {Case{"'colors': 6", 0.21, 20.5, 14.7, 66.6}, Case{"'colors': 8", 0.6, 24.3, 33.9, 103.4},
        Case{"'colors': {'red': 3, 'yellow': 2, 'green': 1, 'blue': 2, 'white': 3}", 0.09, 18.5,
             8.1, 51.2}}) {
    SCOPED_TRACE(test.colors);
    const Level level = level_of({.grid = grid, .keys = test.colors, .rules = refill_and_shuffle});
    const std::vector<int> colors = refill_colors(level, 20'000);
    EXPECT_GT(chi_square(colors, level, 1), test.single_low);
    EXPECT_LT(chi_square(colors, level, 1), test.single_high);
    EXPECT_GT(chi_square(colors, level, 2), test.pair_low);
    EXPECT_LT(chi_square(colors, level, 2), test.pair_high);
  }
}

// Boards grow a cell at a time, since one with a match cannot lose it.
int boards_without_a_match(engine::Play<1>& play, int side, int filled) {
  if (engine::find_matches(play).cells.any()) return 0;
  if (filled == side * side) return 1;
  const auto cell = engine::Bits<1>::of(Cell{filled % side, filled / side});
  int count = 0;
  for (const Color color : {Color::red, Color::blue}) {
    play.board.paint(cell, static_cast<int>(color));
    count += boards_without_a_match(play, side, filled + 1);
  }
  play.board.unpaint(cell);
  return count;
}

TEST(OutsideFigures, TwoColorBoardsWithoutAMatchAreOeisA203407) {
  const Level level = shipped_level("classic.json");
  const auto& layout = std::get<engine::Layout<1>>(engine::Access::compiled(level).layout);
  engine::Position<1> board = layout.start;
  engine::Play<1> play{layout, board};
  EXPECT_EQ(boards_without_a_match(play, 3, 0), 102);
  EXPECT_EQ(boards_without_a_match(play, 4, 0), 2030);
  EXPECT_EQ(boards_without_a_match(play, 5, 0), 60232);
}

// Other engines give 9.8 to 9.9 swaps, 4.81 to 4.84 gems and 1.45 steps. How they deal is worth 1%.
TEST(OutsideFigures, TheClassicGameHasTheUsualMeansPerMove) {
  const Level level = shipped_level("classic.json");
  model::Dice dice(1);
  double moves = 0, swaps = 0, cleared = 0, steps = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    for (Game game(level, seed); game.status() == Status::playing; ++moves) {
      const std::vector<Swap> legal = game.legal_swaps();
      const Turn turn = game.play(Move::swap(dice.one_of(legal)));
      swaps += static_cast<double>(legal.size());
      cleared += turn.cleared;
      steps += turn.steps;
    }
  }
  EXPECT_NEAR(swaps / moves, 9.85, 0.15);
  EXPECT_NEAR(cleared / moves, 4.825, 0.065);
  EXPECT_NEAR(steps / moves, 1.45, 0.015);
}

}  // namespace
}  // namespace tercet::test
