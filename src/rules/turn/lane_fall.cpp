#include "rules/turn/lane_fall.hpp"

#include <array>

#include "rules/events/trips.hpp"
#include "rules/turn/carrying.hpp"

namespace tercet::engine {
namespace {

template <class Cpu, int Words>
void count_fallen(Play<Words>& play, Bits<Words> pieces) {
  play.counts.other_effort += effort::piece_along_lane * count<Cpu>(pieces);
}

// Each hole pulls all that is upstream of it one cell on, as far back as the first fixed piece. The
// lanes pull together, each with its highest hole first. Returns false, and does nothing, where so
// much has gone that it is quicker to go piece by piece.
template <class Cpu, int Words>
bool pull_winding_lanes(Play<Words>& play) {
  using Cells = Bits<Words>;
  constexpr int most_rounds = 16;
  constexpr int most_searches = 512;
  const LaneMap<Words>& map = play.level.map;
  const Cells holes = map.winding & ~play.board.filled;
  if (holes.none()) return true;
  const Cells still = map.winding & fixed(play);
  const bool is_blocked = still.any();
  if (is_blocked && count<Cpu>(holes) * count<Cpu>(still) > most_searches) return false;

  std::array<Cells, most_rounds> rounds{};
  Word used = 0;
  Cells pulled;
  for (const Slot hole : holes) {
    Cells reach = map.upstream[hole];
    for (Cells stops = reach & still; is_blocked && stops.any(); stops &= reach)
      reach &= ~(map.upstream[stops.lowest()] | Cells::of(stops.lowest()));
    const int round = count<Cpu>(reach & holes);
    if (round >= most_rounds) return false;
    rounds[round] |= reach;
    pulled |= reach;
    used |= Word{(reach & ~holes).any()} << round;
  }
  count_fallen<Cpu>(play, pulled & ~holes);
  carry(play, map.onward, rounds.data(), used);
  return true;
}

// The rule as it is written: in fall order, each empty cell takes the nearest piece upstream. With
// the cells numbered in that order, the nearest is the lowest bit.
template <int Words>
TERCET_NOINLINE void fall_piece_by_piece(Play<Words>& play, Bits<Words> cells) {
  using Cells = Bits<Words>;
  using Ranks = typename LaneMap<Words>::Ranks;
  const LaneMap<Words>& map = play.level.map;
  auto& board = play.board;
  if ((cells & ~board.filled).none()) return;
  const Cells laden = not_bare(play);
  const Ranks still = map.ranks_of(cells & fixed(play));
  Ranks empty = map.ranks_of(cells & ~board.filled);
  Ranks landed;
  std::array<std::uint8_t, Cells::slots> sources;

  // Nothing passes a fixed piece, so the cells upstream of one wait for a later pass.
  for (Ranks rest = ~Ranks{}; (rest & empty).any();) {
    Ranks open = rest;
    rest = {};
    for (Ranks stops = open & still; stops.any(); stops &= open) {
      rest |= map.ranks_upstream[stops.lowest()];
      open &= ~(rest | Ranks::of(stops.lowest()));
    }
    for (Ranks waiting = open & empty; waiting.any();) {
      const int rank = waiting.lowest();
      const Ranks pieces = map.ranks_upstream[rank] & open & ~empty;
      waiting ^= Ranks::of(rank);
      if (pieces.none()) continue;
      const int source = pieces.lowest();
      waiting |= Ranks::of(source);
      empty ^= Ranks::of(rank) | Ranks::of(source);
      landed |= Ranks::of(rank);
      sources[rank] = static_cast<std::uint8_t>(map.fall_order[source]);
    }
  }

  count_fallen<Portable>(play, landed);
  Trips<Words> trips;
  for (const int rank : landed) {
    const Slot from = sources[rank];
    const Slot to = map.fall_order[rank];
    for (Cells& plane : board.color.plane) plane.move(from, to);
    board.colored.move(from, to);
    board.filled.move(from, to);
    if (laden.has(from))
      for_each_extra_plane(play, [=](Cells& plane) {
        if (plane.has(from)) plane.move(from, to);
      });
    trips.add(from, to);
  }
  report(play, [&](Follower& follower) { follower.moved(Motion::fall, trips); });
}

}  // namespace

template <class Cpu, int Words>
TERCET_FLATTEN void fall_along_lanes(Play<Words>& play) {
  const LaneMap<Words>& map = play.level.map;
  // A follower hears of each piece in fall order, whatever its lane.
  if (play.follower()) return fall_piece_by_piece(play, play.level.cells);
  if (!pull_winding_lanes<Cpu>(play)) fall_piece_by_piece(play, map.winding);
  if (map.tangled.any()) fall_piece_by_piece(play, map.tangled);
  // Those in columns are about to.
  const Bits<Words> open = map.columns & ~fixed(play);
  const Bits<Words> filled = play.board.filled;
  count_fallen<Cpu>(play, flood_up(open & ~filled, open | map.gaps) & filled);
}

template <int Words>
Bits<Words> behind_fixed(const Play<Words>& play) {
  const LaneMap<Words>& map = play.level.map;
  Bits<Words> behind = map.behind_fences;
  for (const Slot start : fixed(play))
    for (Slot slot = map.next[start]; slot != no_slot && !behind.has(slot); slot = map.next[slot])
      behind.flip(slot);
  return behind;
}

#define TERCET_INSTANTIATE(Cpu, Words) template void fall_along_lanes<Cpu>(Play<Words>&);
TERCET_FOR_EACH_CPU_AND_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE
#define TERCET_INSTANTIATE(Words) template Bits<Words> behind_fixed(const Play<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
