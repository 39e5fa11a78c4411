#include "rules/turn/flyers.hpp"

#include <algorithm>

#include "rules/turn/areas.hpp"

namespace tercet::engine {
namespace {

// What the step's hits so far mean to a flyer.
template <int Words>
struct Reached {
  Bits<Words> left_out;
  Bits<Words> floors;  // Those that are no longer wanted.
};

// A match of a color that it no longer needs is no hit.
bool is_hit_by_a_match(const PieceRow& row, const Blow& blow) {
  for (int color = 0; color < palette_size; ++color)
    if (blow.matches[color] > 0 &&
        (row.needs == 0 || (row.needs_of_color[color] & blow.before) != 0))
      return true;
  return false;
}

template <int Words>
Reached<Words> objects_reached(Play<Words>& play, const Strike<Words>& strike) {
  Reached<Words> reached;
  if (play.has(feature::floors)) tally_spent(play, strike);
  weigh_hits(play);
  const bool each = play.has(feature::each_hit);
  play.chain->blows.for_each([&](const Blow& blow) {
    const Object<Words> object = object_at(play, blow.row, blow.corner);
    if (each ? blow.after != 0 : blow.hits == 0) return;
    if (object.row.tier == Tier::floor) {
      reached.floors |= object.cells;
    } else if (each) {
      reached.left_out |= object.cells & ~locked(play).only_if(object.row.tier == Tier::piece);
    } else if (!object.row.hit_per_cell || is_hit_by_a_match(object.row, blow)) {
      reached.left_out |= object.cells;
    }
  });
  return reached;
}

template <int Words>
class ObjectAims {
 public:
  using Cells = Bits<Words>;

  ObjectAims(Play<Words>& play, const Strike<Words>& strike, Aims<Words>& aims)
      : play_(play),
        board_(play.board),
        traits_(play.level.traits),
        aims_(aims),
        reached_(objects_reached(play, strike)),
        covered_(covered(play)) {
    aims.done |= reached_.left_out;
    aims.obstacles = (aims.obstacles & ~covered_) |
                     board_.of_rows(traits_.damaged_by_blast & traits_.of(Tier::cover));
  }

  void add(const GoalRule& goal) {
    if (goal.thing.kind == Thing::Kind::pieces) want(goal.thing.which);
    if (!play_.level.rules.best_aim) return;
    want(goal.counting);
    aims_.in_the_way |= board_.of_rows(goal.sources);
    if (goal.thing.kind == Thing::Kind::fill) {
      aims_.in_the_way |= unfilled(play_.level, board_, goal.thing.which);
    } else {
      aims_.in_the_way |= holders(board_, goal.thing) & covered_;
    }
  }

 private:
  void want(Rows rows) {
    const Rows blastable = rows & traits_.damaged_by_blast;
    aims_.directly |= (board_.blockers_of(blastable) & ~covered_) |
                      board_.of_rows(blastable & traits_.of(Tier::cover));
    add_cells_after(play_, board_.blockers_of(rows & traits_.exits) & ~covered_, aims_.in_the_way);

    const Cells shielded = locked(play_) | board_.layers.nonzero();
    const Cells jelly = board_.jelly.nonzero();
    const Rows floors = rows & traits_.of(Tier::floor) & ~traits_.carried;
    const Cells wearing = board_.of_rows(floors & blastable) & ~reached_.floors;
    const Cells lasting = board_.of_rows(floors & ~blastable);
    aims_.floors |= wearing & ~shielded & ~jelly;
    aims_.in_the_way |= wearing | (lasting & (shielded | jelly));
    aims_.jelly_on_floors |= (wearing | lasting) & jelly & ~shielded;
  }

  Play<Words>& play_;
  const Position<Words>& board_;
  const Traits& traits_;
  Aims<Words>& aims_;
  Reached<Words> reached_;
  Cells covered_;
};

// Those of the cells that are in the set, if there are any.
template <int Words>
Bits<Words> prefer(Bits<Words> cells, Bits<Words> set) {
  return (cells & set).any() ? cells & set : cells;
}

}  // namespace

template <int Words>
void aim_at_objects(Play<Words>& play, const Strike<Words>& strike, Aims<Words>& aims) {
  ObjectAims<Words> objects(play, strike, aims);
  const auto& goals = play.level.goals;
  for (std::size_t index = 0; index < goals.size() && play.board.status != Status::won; ++index)
    if (!is_met(play.level, play.board, index)) objects.add(goals[index]);
}

template <class Cpu, int Words>
Bits<Words> best_targets(const Play<Words>& play, const Targets<Words>& targets,
                         const Script* cargo) {
  using Cells = Bits<Words>;
  const auto& [directly, in_the_way, wanted_gems, fuses, obstacles, gems] = targets;
  const Cells candidates = directly | in_the_way | wanted_gems | fuses | obstacles | gems;
  const Cells twos = in_the_way & ~directly;
  const Cells ones = wanted_gems & ~in_the_way & ~directly;
  if (!cargo || cargo->footprint < 0) {
    const Cells best = directly.any() ? directly : prefer(candidates, twos.any() ? twos : ones);
    return prefer(prefer(best, obstacles), fuses);
  }
  constexpr int place = 10;  // Each of the three figures is below 2 to this power, but the first.
  int best = -1;
  Cells ties;
  for (const Slot slot : candidates) {
    const Cells hit = cells_around(play, cargo->footprint, slot);
    const int for_goals =
        (4 * count<Cpu>(hit & directly)) + (2 * count<Cpu>(hit & twos)) + count<Cpu>(hit & ones);
    const int rank =
        (for_goals << 2 * place) + (count<Cpu>(hit & obstacles) << place) + count<Cpu>(hit & fuses);
    ties = ties.only_if(rank <= best) | Cells::of(slot).only_if(rank >= best);
    best = std::max(best, rank);
  }
  return ties;
}

#define TERCET_INSTANTIATE(Words) \
  template void aim_at_objects(Play<Words>&, const Strike<Words>&, Aims<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE
#define TERCET_INSTANTIATE(Cpu, Words) \
  template Bits<Words> best_targets<Cpu>(const Play<Words>&, const Targets<Words>&, const Script*);
TERCET_FOR_EACH_CPU_AND_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
