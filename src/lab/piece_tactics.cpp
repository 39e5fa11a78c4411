#include "lab/piece_tactics.hpp"

#include <numeric>

#include "lab/piece_judgment.hpp"
#include "lab/tactics.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
struct PieceTactics<Cpu, Words>::Mind {
  Mind(const engine::Layout<Words>& level, const engine::Cast& cast,
       const engine::Kernel<Words>& kernel)
      : lore(level, cast), tactics(level, lore, kernel) {}

  LoreWithPieces<Words> lore;
  Tactics<Cpu, Words, PieceJudgment<Cpu, Words>> tactics;
};

template <class Cpu, int Words>
PieceTactics<Cpu, Words>::PieceTactics(const engine::Layout<Words>& level, const engine::Cast& cast,
                                       const engine::Kernel<Words>& kernel)
    : level_(level), mind_(std::make_unique<const Mind>(level, cast, kernel)) {}

template <class Cpu, int Words>
PieceTactics<Cpu, Words>::~PieceTactics() = default;

template <class Cpu, int Words>
engine::Action PieceTactics<Cpu, Words>::casual_move(Position& board,
                                                     engine::Random& random) const {
  return mind_->tactics.casual_move(board, random);
}

template <class Cpu, int Words>
engine::Action PieceTactics<Cpu, Words>::best_move(Position& board, engine::Random& random,
                                                   ShortList* short_list) const {
  return mind_->tactics.best_move(board, random, short_list);
}

template <class Cpu, int Words>
Merit PieceTactics<Cpu, Words>::standing(const Position& board) const {
  PieceJudgment<Cpu, Words> judgment(level_, mind_->lore, board);
  judgment.look_closer();
  return judgment.standing();
}

template <class Cpu, int Words>
void PieceTactics<Cpu, Words>::guess_hidden(Position& board, engine::Random& random) const {
  const auto& odds = level_.design.colors;
  const int total = std::reduce(odds.begin(), odds.end());
  for (const engine::Slot slot : board.objects.hidden & board.colored) {
    int color = 0;
    for (int ticket = random.below(total); ticket >= odds[color]; ++color) ticket -= odds[color];
    board.paint(engine::Bits<Words>::of(slot), color);
  }
}

#define TERCET_INSTANTIATE(Words) template class PieceTactics<engine::Portable, Words>;
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

#ifdef TERCET_X86_64
#define TERCET_INSTANTIATE(Words) template class PieceTactics<engine::Bmi2, Words>;
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE
#endif

}  // namespace tercet::lab
