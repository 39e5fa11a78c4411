// A step's damage to objects. Its hits are tallied as they land, weighed once the chain has ended,
// and dealt after the gems have gone.
#pragma once

#include "rules/turn/goals.hpp"
#include "rules/turn/objects.hpp"

namespace tercet::engine {

// The cells where a hit that clears the gem, if there is one, gets to the floor.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> open_floors(const AnyPlay& play) {
  const auto& board = play.board;
  return board.objects.cells(Tier::floor) &
         ~(locked(play) | board.layers.nonzero() | board.jelly.nonzero());
}

// Whether matched gems could hit any object.
template <class AnyPlay>
TERCET_INLINE bool is_near_objects(const AnyPlay& play, CellsOf<AnyPlay> gems) {
  const auto& objects = play.board.objects;
  return ((beside(gems) & (objects.cells(Tier::piece) | objects.cells(Tier::cover))) |
          (gems & (objects.cells(Tier::cover) | objects.cells(Tier::floor))))
      .any();
}

// `gems` are one group, or where a step hits a cell once, all of its matches.
template <int Words>
void tally_match(Play<Words>& play, Bits<Words> gems);
// Each of these gems, which a blast clears, hits what is beside it.
template <int Words>
void tally_sides(Play<Words>& play, Bits<Words> gems);
// Before the blast is added to the strike.
template <int Words>
void tally_blast(Play<Words>& play, const Strike<Words>& strike, Bits<Words> cells);
// The gems that fired or were used up, though nothing hit them, may still wear a floor.
template <int Words>
void tally_spent(Play<Words>& play, const Strike<Words>& strike);

// Works out what the hits so far would do to each object that they have reached.
template <int Words>
void weigh_hits(Play<Words>& play);
// Then adds the drains. The board must be as the step began.
template <int Words>
void weigh_drains(Play<Words>& play, const Harvest<Words>& harvest);

// Scores, counts and removes what was weighed, and then the buried floors that lie bare.
template <int Words>
void deal_blows(Play<Words>& play);

// In the deal: the covers that these matches run through lose a layer, and nothing counts.
template <int Words>
void wear_covers_quietly(Play<Words>& play, Bits<Words> matched);

}  // namespace tercet::engine
