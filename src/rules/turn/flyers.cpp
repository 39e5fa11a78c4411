#include "rules/turn/flyers.hpp"

#include <tuple>

#include "rules/turn/areas.hpp"

namespace tercet::engine {

template <int Words>
Slot best_target(Play<Words>& play, const Targets<Words>& targets, const Script* cargo) {
  using Cells = Bits<Words>;
  const auto& [directly, in_the_way, wanted_gems, fuses, obstacles, gems] = targets;
  const Cells candidates = directly | in_the_way | wanted_gems | fuses | obstacles | gems;
  if (candidates.none()) return no_slot;
  const int footprint = cargo ? cargo->footprint : -1;
  std::tuple best(-1, 0, 0);
  Cells ties;
  for (const Slot slot : candidates) {
    const Cells hit = footprint < 0 ? Cells::of(slot) : cells_around(play, footprint, slot);
    const int for_goals = (4 * count(play, hit & directly)) +
                          (2 * count(play, hit & in_the_way & ~directly)) +
                          count(play, hit & wanted_gems & ~in_the_way & ~directly);
    const std::tuple rank(for_goals, count(play, hit & obstacles), count(play, hit & fuses));
    if (rank > best) ties = {};
    best = std::max(best, rank);
    ties |= Cells::of(slot).only_if(rank == best);
  }
  return pick_cell(play, ties);
}

#define TERCET_INSTANTIATE(Words) \
  template Slot best_target(Play<Words>&, const Targets<Words>&, const Script*);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
