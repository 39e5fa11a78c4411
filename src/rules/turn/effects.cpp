#include "rules/turn/effects.hpp"

namespace tercet::engine {

template <int Words>
void convert(Play<Words>& play, const Strike<Words>& strike, Bits<Words> cells,
             const Effect& effect, Firing firing) {
  using Cells = Bits<Words>;
  auto& board = play.board;
  const SpecialTable& table = play.level.specials;
  const std::vector<Special>& kinds =
      effect.to.empty() ? table[board.special_on(firing.partner)].kin : effect.to;
  const Cells gems = cells & board.plain_unlocked() & ~strike.covered();
  board.fuse.clear(gems);
  const auto turn = [&](Cells some, Special special) {
    board.set_special(some, special);
    board.cast.kinds |= kind_bit(special);
    if (!table[special].colored) play.chain->faded |= some;
  };
  if (kinds.size() == 1) {
    turn(gems, kinds[0]);
  } else {
    std::size_t next = 0;
    in_reading_order(gems, [&](Slot slot) {
      turn(Cells::of(slot), kinds[next]);
      next = next + 1 == kinds.size() ? 0 : next + 1;
    });
  }
  if (play.has(feature::rulebook))
    spend_scans(play, effort::scans_of_changed_cell * count(play, gems));
  report(play, [&](Recorder& recorder) {
    for (const Cell cell : cell_list(gems))
      recorder.transformed(cell, Cells::cell_of(firing.sender), firing.flown);
  });
}

template <int Words>
void release_held(Play<Words>& play, Strike<Words>& strike) {
  for (const Change& held : play.chain->held) {
    report(play, [&](Recorder& recorder) {
      recorder.released(Bits<Words>::cell_of(held.origin.slot), held.origin.row);
    });
    make_strike(play, strike, *held.effect, {.origin = held.origin, .own = no_slot});
  }
  play.chain->held.clear();
}

#define TERCET_INSTANTIATE(Words)                           \
  template void release_held(Play<Words>&, Strike<Words>&); \
  template void convert(Play<Words>&, const Strike<Words>&, Bits<Words>, const Effect&, Firing);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
