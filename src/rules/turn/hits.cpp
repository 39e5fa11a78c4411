#include "rules/turn/hits.hpp"

#include "rules/turn/blows.hpp"
#include "rules/turn/groups.hpp"

namespace tercet::engine {

template <int Words>
void count_blast(Play<Words>& play, Bits<Words> cells) {
  const auto unharmed = play.board.blockers_of(~play.level.traits.damaged_by_blast) & ~locked(play);
  play.chain->hits.increment(cells & ~unharmed);
}

template <int Words>
void count_groups(Play<Words>& play, const Matches<Words>& found, bool hits_blockers,
                  bool hits_objects) {
  for_each_group_in_any_order(play, found, [&](Bits<Words> group) {
    if (hits_blockers) play.chain->hits.increment(hit_from_side(play, group));
    if (hits_objects) tally_match(play, group);
  });
}

template <int Words>
void count_sides_of_gems(Play<Words>& play, Bits<Words> gems) {
  for (const Bits<Words> hit : {hit_from_side<1, 0>(play, gems), hit_from_side<-1, 0>(play, gems),
                                hit_from_side<0, 1>(play, gems), hit_from_side<0, -1>(play, gems)})
    play.chain->hits.increment(hit);
}

template <int Words>
Bits<Words> finished_by_hits(const Play<Words>& play, const Strike<Words>& strike) {
  const auto& board = play.board;
  const Bits<Words> cleared = cleared_by(play, strike);
  auto hits = play.chain->hits;
  hits.increment(cleared & ~hits.nonzero());
  const Bits<Words> simple = board.layers.nonzero() & ~board.objects.cells(Tier::piece);
  return (board.locks.nonzero() & hits.at_least(board.locks)) |
         (simple & ~locked(play) & hits.at_least(board.layers)) |
         ((cleared | ~board.filled) & hits.at_least(board.jelly));
}

#define TERCET_INSTANTIATE(Words)                                              \
  template void count_blast(Play<Words>&, Bits<Words>);                        \
  template void count_groups(Play<Words>&, const Matches<Words>&, bool, bool); \
  template void count_sides_of_gems(Play<Words>&, Bits<Words>);                \
  template Bits<Words> finished_by_hits(const Play<Words>&, const Strike<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
