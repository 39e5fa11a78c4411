// How bots weigh the moves of a level that has only swaps and the predefined specials. It offers
// what `Tactics` does, and is quicker.
#pragma once

#include "lab/candidates.hpp"
#include "lab/judgment.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class PlainTactics {
 public:
  using Cells = engine::Bits<Words>;
  using Position = engine::Position<Words>;
  using MoveSet = engine::MoveSet<Words>;
  using Action = engine::Action;

  PlainTactics(const engine::Layout<Words>& level, const Lore<Words>& lore,
               const engine::Kernel<Words>& kernel)
      : level_(level), lore_(lore), kernel_(kernel) {}

  TERCET_NOINLINE TERCET_FLATTEN Action casual_move(Position& board, engine::Random& random) const {
    const MoveSet moves =
        noticed(board, {coin_flips<Words>(level_, random), coin_flips<Words>(level_, random)});
    if (!moves.any()) return any_of<Cpu>(board.legal, random);

    const Judgment<Cpu, Words> judgment(level_, lore_, board);
    engine::Preview<Words> preview;
    Whim whim(random);
    Candidate best;
    moves.for_each([&](Action action) {
      kernel_.preview(level_, board, action, preview);
      Total worth;
      judgment.add_glance(worth, preview, action);
      best.keep_better({action, worth.sum + whim.below(misjudgment)});
    });
    return best.action;
  }

  TERCET_NOINLINE TERCET_FLATTEN Action best_move(Position& board, engine::Random& random) const {
    Candidate best;
    judge_each(board, random, [&](Candidate candidate) { best.keep_better(candidate); });
    return best.action;
  }

  TERCET_NOINLINE TERCET_FLATTEN void fill(ShortList& list, Position& board,
                                           engine::Random& random) const {
    judge_each(board, random, [&](const Candidate& candidate) { list.offer(candidate); });
  }

  template <class Sum, class Use>
  TERCET_INLINE void weigh_each(Position& board, const MoveSet& moves, bool both_ways,
                                Use use) const {
    const Judgment<Cpu, Words> judgment(level_, lore_, board);
    engine::Preview<Words> preview;
    const auto weigh = [&](Action action) {
      kernel_.preview(level_, board, action, preview);
      Sum worth;
      judgment.add_all(worth, preview, action);
      use(action, worth, Cells{});
    };
    moves.for_each(weigh);
    const MoveSet pairs = swaps_among(moves, board.special.nonzero());
    if (both_ways && pairs.any()) pairs.for_each([&](Action swap) { weigh({swap.to, swap.from}); });
  }

  // It overlooks no swap with a special.
  TERCET_INLINE static MoveSet noticed(const Position& board, Sight<Words> sight) {
    const Cells specials = board.special.nonzero();
    MoveSet moves = board.legal;
    moves.right &= sight.across | specials | engine::at<1, 0>(specials);
    moves.down &= sight.down | specials | engine::at<0, 1>(specials);
    return moves;
  }

 private:
  template <class Use>
  TERCET_INLINE void judge_each(Position& board, engine::Random& random, Use use) const {
    Whim whim(random);
    weigh_each<Total>(board, board.legal, true, [&](Action action, Total worth, Cells /*group*/) {
      use(Candidate{action, (worth.sum * tie_breaks) + whim.below(tie_breaks)});
    });
  }

  const engine::Layout<Words>& level_;
  const Lore<Words>& lore_;
  const engine::Kernel<Words>& kernel_;
};

}  // namespace tercet::lab
