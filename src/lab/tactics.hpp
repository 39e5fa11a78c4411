// How bots weigh the moves of a level with specials or moves of its own: swapping, tapping and
// combining, against holding a special for a better time.
#pragma once

#include <optional>

#include "lab/candidates.hpp"
#include "lab/group_outlook.hpp"
#include "lab/judgment.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class Tactics {
 public:
  using Cells = engine::Bits<Words>;
  using Position = engine::Position<Words>;
  using MoveSet = engine::MoveSet<Words>;
  using Action = engine::Action;

  Tactics(const engine::Layout<Words>& level, const Lore<Words>& lore,
          const engine::Kernel<Words>& kernel)
      : level_(level), lore_(lore), kernel_(kernel) {}

  // Each move that it judges is also offered to `short_list`, unless that is null.
  TERCET_NOINLINE TERCET_FLATTEN Action best_move(Position& board, engine::Random& random,
                                                  bool is_casual, ShortList* short_list) const {
    const Cells specials = board.special.nonzero();
    MoveSet moves = is_casual ? noticed(board.legal, specials, random) : board.legal;
    if (level_.rules.groups) moves.taps = one_for_each_group(board, moves.taps);
    if (!moves.any()) return any_of<Cpu>(board.legal, random);

    const Judgment<Cpu, Words> judgment(level_, lore_, board);
    std::optional<GroupOutlook<Cpu, Words>> outlook;
    if (level_.rules.groups && !is_casual) outlook.emplace(level_, board, judgment);
    engine::Preview<Words> preview;
    Whim whim(random);
    Candidate best;
    const auto worth_of = [&](Action action) {
      kernel_.preview(level_, board, action, preview);
      Merit worth = judgment.plain_worth(preview, action);
      if (is_casual) return worth + whim.below(misjudgment);
      worth += judgment.groundwork(preview.harvest) - spending(board, preview.harvest, action);
      const Cells born = Cells::of(action.to).only_if(preview.made != Special::none);
      if (outlook) {
        worth += outlook->after(preview.harvest.gems, born);
      } else if ((engine::widened(born) & specials & ~preview.harvest.gems).any()) {
        worth += merit::special_near_another;
      }
      return (worth * tie_breaks) + whim.below(tie_breaks);
    };
    // Which piece is dragged decides where a combination lands, so those are judged both ways.
    for (bool is_reversed = false; moves.any(); is_reversed = true) {
      moves.for_each([&](Action action) {
        if (is_reversed) std::swap(action.from, action.to);
        const Candidate candidate{action, worth_of(action)};
        best.keep_better(candidate);
        if (short_list) short_list->offer(candidate);
      });
      moves = is_casual || is_reversed ? MoveSet{} : swaps_among(moves, specials);
    }
    return best.action;
  }

 private:
  // Half of the swaps, each that combines two specials, and each tap on a special. A gem catches the
  // eye one time in four, so a large group is seldom overlooked.
  static MoveSet noticed(MoveSet moves, Cells specials, engine::Random& random) {
    const MoveSet pairs = swaps_among(moves, specials);
    const Cells across = coin_flips<Words>(random);
    const Cells down = coin_flips<Words>(random);
    return {(moves.right & across) | pairs.right, (moves.down & down) | pairs.down,
            moves.taps & ((across & down) | specials)};
  }

  // A group's special appears where it is tapped, so that is beside another one if it can be.
  Cells one_for_each_group(const Position& board, Cells taps) const {
    const Cells fired = taps & board.specials_of(level_.kinds.tapped);
    const Cells gems = board.colored & ~board.specials_of(level_.kinds.aloof);
    const engine::Bonds<Words> bonds(engine::same_as<1, 0>(board, gems),
                                     engine::same_as<0, 1>(board, gems));
    const Cells beside_specials = engine::beside(board.special.nonzero());
    Cells chosen = fired;
    for (Cells rest = taps & ~fired; rest.any();) {
      const Cells group = bonds.group_of(Cells::of(rest.lowest())) & board.legal.taps & ~fired;
      const Cells good = group & beside_specials;
      chosen |= Cells::of((good | group.only_if(good.none())).lowest());
      rest &= ~group;
    }
    return chosen;
  }

  // Only for specials that stood on the board before the move. Those that it converts cost nothing.
  Merit spending(const Position& board, const engine::Harvest<Words>& harvest, Action action) const {
    const engine::Exchange<Words> before(action.from, action.to);
    Merit cost = 0;
    for (const engine::Slot slot : before(harvest.gems) & board.special.nonzero())
      cost += lore_.specials.spending[static_cast<int>(board.special_on(slot))];
    return cost;
  }

  const engine::Layout<Words>& level_;
  const Lore<Words>& lore_;
  const engine::Kernel<Words>& kernel_;
};

}  // namespace tercet::lab
