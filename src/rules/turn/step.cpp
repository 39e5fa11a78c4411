#include "rules/turn/step.hpp"

namespace tercet::engine {

template <int Words>
void pay_in_full(Play<Words>& play, const Step<Words>& step) {
  const auto& board = play.board;
  Chain<Words>& chain = *play.chain;
  if (play.has(feature::conditions)) {
    for (const int row : each_bit(board.rows))
      chain.hit_rows |= Rows{(board.blocker[row] & step.harvest.blockers).any()} << row;
    for (const Slot slot : step.harvest.gems& specials(play))
      chain.hit_specials |= kind_bit(board.special_on(slot));
  }
  if (!play.has(feature::each_hit)) return pay_once(play, step);
  FurtherHits<Words> further(play, step.harvest);
  pay_once(play, step);
  while (const Harvest<Words>* more = further.next()) pay_once(play, Step<Words>{.harvest = *more});
  chain.hits = {};
}

#define TERCET_INSTANTIATE(Words) template void pay_in_full(Play<Words>&, const Step<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
