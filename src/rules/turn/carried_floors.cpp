#include "rules/turn/carried_floors.hpp"

#include "rules/turn/effects.hpp"
#include "rules/turn/groups.hpp"

namespace tercet::engine {

template <int Words>
void trace_carriers(Play<Words>& play, const Matches<Words>& found, const Harvest<Words>& harvest) {
  using Cells = Bits<Words>;
  Carriers<Words>& carriers = play.chain->carriers;
  const Cells set_off_by_hits = carriers.sources & fired_by_hits(play) & ~carriers.combined;
  for (const int row : each_bit(play.board.cast.objects & play.level.traits.carried)) {
    const Cells floor = play.board.blocker[row];
    Cells covered;
    if ((found.cells & floor).any())
      for_each_group(play, found,
                     [&](Cells group) { covered |= group.only_if((group & floor).any()); });
    const Cells pair = carriers.combined.only_if((carriers.combined & floor).any());
    covered |= pair;
    Cells done;
    for (Cells next = carriers.sources & (floor | pair | (covered & set_off_by_hits)); next.any();
         next = covered & set_off_by_hits & ~done) {
      for (const Slot slot : next) covered |= carriers.reach[slot];
      done |= next;
    }
    carriers.carried_to[row] = covered & harvest.gems;
  }
}

template <int Words>
void lay_carried_floors(Play<Words>& play) {
  for (const int row : play.level.carrying_order) {
    if ((play.board.cast.objects & row_bit(row)) == 0) continue;
    const Piece floor = Piece::of_blocker(row, play.level.design.pieces[row].layers);
    in_reading_order(play.chain->carriers.carried_to[row] & ~play.board.objects.cells(Tier::floor),
                     [&](Slot slot) { add_blocker(play, slot, floor); });
  }
}

#define TERCET_INSTANTIATE(Words)                                                           \
  template void trace_carriers(Play<Words>&, const Matches<Words>&, const Harvest<Words>&); \
  template void lay_carried_floors(Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
