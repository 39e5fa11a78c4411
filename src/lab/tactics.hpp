// How bots weigh the moves of a level with specials or moves of its own: swapping, tapping and
// combining, against holding a special for a better time.
#pragma once

#include <optional>

#include "lab/candidates.hpp"
#include "lab/group_outlook.hpp"
#include "lab/judgment.hpp"

namespace tercet::lab {

template <class Cpu, int Words, class Judge = Judgment<Cpu, Words>>
class Tactics {
 public:
  using Cells = engine::Bits<Words>;
  using Position = engine::Position<Words>;
  using MoveSet = engine::MoveSet<Words>;
  using Action = engine::Action;
  using Knowledge = typename Judge::Knowledge;

  Tactics(const engine::Layout<Words>& level, const Knowledge& lore,
          const engine::Kernel<Words>& kernel)
      : level_(level), lore_(lore), kernel_(kernel) {}

  // Judges the moves that it notices at a glance, and misjudges them.
  TERCET_NOINLINE TERCET_FLATTEN Action casual_move(Position& board, engine::Random& random) const {
    const MoveSet moves =
        noticed(board, {coin_flips<Words>(level_, random), coin_flips<Words>(level_, random)});
    if (!moves.any()) return any_of<Cpu>(board.legal, random);

    const Judge judgment(level_, lore_, board);
    Whim whim(random);
    Candidate best;
    preview_each(board, moves, [&](Action action, const Preview& preview, Cells /*group*/) {
      Total worth;
      judgment.add_glance(worth, preview, action);
      best.keep_better({action, worth.sum + whim.below(misjudgment)});
    });
    return best.action;
  }

  // Each move that it judges is also offered to `short_list`, unless that is null.
  TERCET_NOINLINE TERCET_FLATTEN Action best_move(Position& board, engine::Random& random,
                                                  ShortList* short_list) const {
    Whim whim(random);
    Candidate best;
    weigh_each<Total>(board, board.legal, true, [&](Action action, Total worth, Cells /*group*/) {
      const Candidate candidate{action, (worth.sum * tie_breaks) + whim.below(tie_breaks)};
      best.keep_better(candidate);
      if (short_list) short_list->offer(candidate);
    });
    return best.action;
  }

  // Calls `use` with each move, all that it is worth, and the other cells of the group if it taps
  // one. Which piece is dragged decides where a combination lands, so it can judge those both ways.
  template <class Sum, class Use>
  TERCET_INLINE void weigh_each(Position& board, const MoveSet& moves, bool both_ways,
                                Use use) const {
    const Cells specials = board.special.nonzero();
    Judge judgment(level_, lore_, board);
    judgment.look_closer();
    std::optional<GroupOutlook<Cpu, Words>> outlook;
    if (level_.rules.groups) outlook.emplace(level_, board, judgment);
    const auto weigh = [&](Action action, const Preview& preview, Cells group) {
      Sum worth;
      judgment.add_glance(worth, preview, action);
      judgment.add_groundwork(worth, preview, action);
      worth.add(Term::holding, -spending(board, preview.harvest, action));
      const Cells born = Cells::of(action.to).only_if(preview.made != Special::none);
      if (outlook) {
        worth.add(Term::setup, outlook->after(preview.harvest.gems, born));
      } else if ((engine::widened(born) & specials & ~preview.harvest.gems).any()) {
        worth.add(Term::setup, merit::special_near_another);
      }
      use(action, worth, group);
    };
    preview_each(board, moves, weigh);
    if (!both_ways) return;
    Preview preview;
    swaps_among(moves, specials).for_each([&](Action swap) {
      const Action reversed{swap.to, swap.from};
      kernel_.preview(level_, board, reversed, preview);
      weigh(reversed, preview, {});
    });
  }

  // The swaps in sight, each that combines two specials, and each tap on a special. A gem catches
  // the eye if both of its swaps would, so a large group is seldom overlooked.
  MoveSet noticed(const Position& board, Sight<Words> sight) const {
    const MoveSet& legal = board.legal;
    const Cells specials = board.special.nonzero();
    // Where all specials are predefined, it overlooks no swap with one.
    const MoveSet pairs = lore_.specials.are_own
                              ? swaps_among(legal, specials)
                              : MoveSet{legal.right & (specials | engine::at<1, 0>(specials)),
                                        legal.down & (specials | engine::at<0, 1>(specials))};
    Cells unmoved = legal.taps & specials & ~sight.keen;
    if (unmoved.any())
      unmoved &= ~board.specials_of(~level_.kinds.swapped | level_.kinds.combine_with_gems);
    return {(legal.right & sight.across & ~(unmoved | engine::at<1, 0>(unmoved))) | pairs.right,
            (legal.down & sight.down & ~(unmoved | engine::at<0, 1>(unmoved))) | pairs.down,
            legal.taps & ((sight.across & sight.down) | specials)};
  }

 private:
  using Preview = engine::Preview<Words>;

  // Calls `use` with each move and its preview, but only once for each group.
  template <class Use>
  TERCET_INLINE void preview_each(Position& board, const MoveSet& moves, Use use) const {
    Preview preview;
    if (!level_.rules.groups) {
      moves.for_each([&](Action action) {
        kernel_.preview(level_, board, action, preview);
        use(action, preview, Cells{});
      });
      return;
    }
    const Cells in_groups = board.legal.taps & ~board.specials_of(level_.kinds.tapped);
    const Cells beside_specials = engine::beside(board.special.nonzero());
    for (Cells rest = moves.taps; rest.any();) {
      const engine::Slot slot = rest.lowest();
      kernel_.preview(level_, board, Action::tap(slot), preview);
      const Cells alike =
          Cells::of(slot) | (preview.harvest.gems & ~preview.harvest.stray & in_groups);
      // A group's special appears where it is tapped, so that is beside another one if it can be.
      const Cells good = alike & beside_specials;
      const engine::Slot best = (good | alike.only_if(good.none())).lowest();
      use(Action::tap(best), preview, alike & ~Cells::of(best));
      rest &= ~alike;
    }
  }

  // Only for specials that stood on the board before the move. Those that it converts cost nothing.
  Merit spending(const Position& board, const engine::Harvest<Words>& harvest,
                 Action action) const {
    const engine::Exchange<Words> before(action.from, action.to);
    Merit cost = 0;
    for (const engine::Slot slot : before(harvest.gems) & board.special.nonzero())
      cost += lore_.specials.spending[static_cast<int>(board.special_on(slot))];
    return cost;
  }

  const engine::Layout<Words>& level_;
  const Knowledge& lore_;
  const engine::Kernel<Words>& kernel_;
};

}  // namespace tercet::lab
