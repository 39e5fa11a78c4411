// With `"hits": "each"`: counts a step's hits on each cell, and deals those after the first.
#pragma once

#include "rules/turn/damage.hpp"
#include "rules/turn/matching.hpp"

namespace tercet::engine {

template <int Words>
void count_blast(Play<Words>& play, Bits<Words> cells);
// Each group hits what is beside it once, and the covers and floors on its own cells.
template <int Words>
void count_groups(Play<Words>& play, const Matches<Words>& found, bool hits_blockers,
                  bool hits_objects);
// Each of the gems hits what is beside it.
template <int Words>
void count_sides_of_gems(Play<Words>& play, Bits<Words> gems);

// The cells where one more hit would take nothing more. It leaves out objects.
template <int Words>
Bits<Words> finished_by_hits(const Play<Words>& play, const Strike<Words>& strike);

// Whether jelly, a lock or a simple blocker is hit more than once.
template <class AnyPlay, int Words>
TERCET_INLINE bool has_further_hits(const AnyPlay& play, const Harvest<Words>& first) {
  if (!play.has(feature::each_hit)) return false;
  const auto& hits = play.chain->hits.plane;
  return ((first.jelly | first.locks | first.blockers) & (hits[1] | hits[2])).any();
}

// Goes through the hits after the first, a layer at a time. Make it before the damage is done.
template <int Words>
class FurtherHits {
 public:
  FurtherHits(const Play<Words>& play, const Harvest<Words>& first)
      : hits_(play.chain->hits),
        jelly_(play.board.jelly),
        locks_(play.board.locks),
        layers_(play.board.layers),
        round_{.jelly = first.jelly, .locks = first.locks, .blockers = first.blockers} {}

  // Null when they are spent.
  const Harvest<Words>* next() {
    hits_.decrement(hits_.nonzero());
    jelly_.decrement(round_.jelly);
    locks_.decrement(round_.locks);
    layers_.decrement(round_.blockers);
    const Bits<Words> hit = hits_.nonzero();
    round_.jelly &= hit & jelly_.nonzero();
    round_.locks &= hit & locks_.nonzero();
    round_.blockers &= hit & layers_.nonzero();
    return (round_.jelly | round_.locks | round_.blockers).any() ? &round_ : nullptr;
  }

 private:
  decltype(Chain<Words>::hits) hits_;
  decltype(Position<Words>::jelly) jelly_;
  decltype(Position<Words>::locks) locks_;
  decltype(Position<Words>::layers) layers_;
  Harvest<Words> round_;
};

}  // namespace tercet::engine
