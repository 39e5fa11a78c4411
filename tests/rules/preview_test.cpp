// What bots foresee is what the first step then does.
#include <gtest/gtest.h>

#include <set>

#include "model/random_play.hpp"
#include "rules/access.hpp"
#include "rules/turn/kernel.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

struct FirstStep {
  std::vector<Cell> gems;
  std::vector<Cell> jelly;
  std::vector<Cell> locks;
  std::vector<Cell> blockers;
  std::set<Cell> worn;  // Covers and floors.
  bool is_cut_short = false;

  friend bool operator==(const FirstStep&, const FirstStep&) = default;
  friend std::ostream& operator<<(std::ostream& out, const FirstStep& step) {
    const auto print = [&](const char* label, const auto& cells) {
      out << label;
      for (const Cell cell : cells) out << ' ' << to_text(cell);
    };
    print("gems", step.gems);
    print(", jelly", step.jelly);
    print(", locks", step.locks);
    print(", blockers", step.blockers);
    print(", worn", step.worn);
    return out;
  }
};

FirstStep foreseen(Game& game, const Move& move) {
  return engine::Access::visit(
      game, [&]<int Words>(const engine::Layout<Words>& level, auto& board) {
        engine::Preview<Words> seen{};
        engine::kernel_for(level, board.cast.features)
            .preview(level, board, board.legal.action_of(move), seen);
        std::set<Cell> worn;
        auto blockers = seen.harvest.blockers;
        for (const auto& object : std::span(seen.worn).first(seen.worn_count)) {
          const Cell corner = blockers.cell_of(object.corner);
          if (level.rows[object.row].tier == Tier::piece) blockers |= blockers.of(corner);
          if (level.rows[object.row].tier != Tier::piece) worn.insert(corner);
        }
        return FirstStep{cell_list(seen.harvest.gems),
                         cell_list(seen.harvest.jelly),
                         cell_list(seen.harvest.locks),
                         cell_list(blockers),
                         worn,
                         seen.worn_count == seen.most_worn};
      });
}

FirstStep played(Game game, const Move& move) {
  Tracker tracker(game);
  FirstStep step;
  for (const Event& event : game.play(move, tracker).events) {
    if (event.step > 1 || event.kind == EventKind::fall || event.kind == EventKind::convey ||
        event.kind == EventKind::finale || event.cause == Cause::effect)
      break;
    // A preview leaves out the buried floors that the step lays bare.
    if (event.kind == EventKind::wear &&
        (event.cause == Cause::drain || !game.level().design().pieces[event.piece.blocker].buried))
      step.worn.insert(event.cell);
    if (event.kind == EventKind::jelly) step.jelly.push_back(event.cell);
    if (event.kind == EventKind::unlock) step.locks.push_back(event.cell);
    if (event.kind == EventKind::clear || event.kind == EventKind::damage)
      (event.piece.kind == PieceKind::gem ? step.gems : step.blockers).push_back(event.cell);
  }
  // A preview names a cell once, however many layers it loses.
  for (std::vector<Cell>* cells : {&step.jelly, &step.locks, &step.blockers}) {
    const std::set<Cell> once(cells->begin(), cells->end());
    cells->assign(once.begin(), once.end());
  }
  return step;
}

TEST(Preview, IsTheFirstStepAndChangesNothing) {
  const std::array makers{model::random_level, model::random_rulebook_level,
                          model::random_piece_level};
  int with_blasts = 0;
  for (std::uint64_t seed = 0; seed < 900; ++seed) {
    Game game(makers[seed / 300](seed), seed);
    model::Dice dice(seed);
    for (int turn = 0; turn < 4 && game.status() == Status::playing; ++turn) {
      const Move move = dice.one_of(game.legal_moves());
      Game untouched = game;
      const FirstStep step = foreseen(game, move);
      // A preview must not know how chance will settle a flyer's tie.
      if (!game.level().design().rules.best_aim && !step.is_cut_short) {
        EXPECT_EQ(step, played(untouched, move)) << seed;
      }
      with_blasts += step.gems.size() > 8;
      game.play(move);
      untouched.play(move);
      ASSERT_EQ(game.hash(), untouched.hash()) << seed;
    }
  }
  EXPECT_GT(with_blasts, 30);
}

}  // namespace
}  // namespace tercet::test
