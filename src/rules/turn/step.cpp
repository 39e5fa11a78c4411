#include "rules/turn/step.hpp"

namespace tercet::engine {

template <int Words>
void pay_each_hit(Play<Words>& play, const Step<Words>& step) {
  FurtherHits<Words> further(play, step.harvest);
  pay_once(play, step);
  while (const Harvest<Words>* more = further.next()) pay_once(play, Step<Words>{.harvest = *more});
}

template <int Words>
void note_hits(Play<Words>& play, const Harvest<Words>& harvest) {
  const auto& board = play.board;
  Chain<Words>& chain = *play.chain;
  for (const int row : each_bit(board.cast.rows))
    chain.hit_rows |= Rows{(board.blocker[row] & harvest.blockers).any()} << row;
  const Bits<Words> cleared = harvest.gems & specials(play);
  for (const Slot slot : cleared) chain.hit_specials |= kind_bit(board.special_on(slot));
}

#define TERCET_INSTANTIATE(Words)                               \
  template void pay_each_hit(Play<Words>&, const Step<Words>&); \
  template void note_hits(Play<Words>&, const Harvest<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
