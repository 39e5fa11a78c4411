#include "lab/piece_tactics.hpp"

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

// Pieces come with a rulebook, and such a level never takes just one word.
#ifdef TERCET_ONLY_WIDTH
template class PieceTactics<engine::Portable, TERCET_ONLY_WIDTH>;
#else
template class PieceTactics<engine::Portable, 2>;
template class PieceTactics<engine::Portable, 4>;
#endif
#ifdef TERCET_X86_64
template class PieceTactics<engine::Bmi2, 2>;
template class PieceTactics<engine::Bmi2, 4>;
#endif

}  // namespace tercet::lab
