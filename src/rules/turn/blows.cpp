#include "rules/turn/blows.hpp"

#include <algorithm>
#include <numeric>

namespace tercet::engine {
namespace {

void add(std::uint8_t& tally, int hits) {
  tally = static_cast<std::uint8_t>(std::min(tally + hits, max_step_hits));
}

template <int Words>
TERCET_INLINE Blow& blow_on(Play<Words>& play, const Object<Words>& object) {
  return play.chain->blows.open(object.row.tier, object.corner, object.index);
}

// With `per_gem`, each of the gems is a hit of its own.
template <int Words>
TERCET_INLINE void tally_beside(Play<Words>& play, Bits<Words> gems, bool per_gem) {
  using Cells = Bits<Words>;
  const Traits& traits = play.level.traits;
  const Cells near = beside(play, gems);
  const auto tally = [&](Tier tier, Cells touched) {
    if ((touched & play.board.objects.cells(tier)).none()) return;
    const Rows rows = traits.damaged_by_matches & traits.of(tier);
    for_each_object(play, rows, touched, [&](const Object<Words>& object) {
      if (!object.row.minds_colors && !per_gem) return add(blow_on(play, object).matches[0], 1);
      const Cells reached = object.cells & touched;
      const Cells hitting = gems & (beside(play, reached) | reached);
      for (Cells rest = hitting; rest.any();) {
        const int color = play.board.color.get(rest.lowest());
        const Cells kin = rest & play.board.of_color(color);
        if ((object.row.hit_by_colors >> color & 1) != 0)
          add(blow_on(play, object).matches[color], per_gem ? count(play, kin) : 1);
        rest ^= kin;
      }
    });
  };
  tally(Tier::piece, near & ~locked(play));
  tally(Tier::cover, near | gems);
}

// A blast, or a match on floors.
template <int Words>
TERCET_INLINE void tally_cells(Play<Words>& play, Tier tier, Bits<Words> cells) {
  if ((cells & play.board.objects.cells(tier)).none()) return;
  const Rows rows = play.level.traits.damaged_by_blast & play.level.traits.of(tier);
  for_each_object(play, rows, cells, [&](const Object<Words>& object) {
    add(blow_on(play, object).blasts,
        object.row.hit_per_cell ? count(play, object.cells & cells) : 1);
  });
}

unsigned without_first(unsigned state, int hits) {
  for (; hits > 0 && state != 0; --hits) state &= state - 1;
  return state;
}

// The state after that many hits of no special color.
unsigned after_hits(const PieceRow& row, unsigned state, int hits) {
  if (row.needs != 0) return without_first(state, hits);
  return row.endless ? state : state - std::min<unsigned>(state, hits);
}

int layers_between(const PieceRow& row, unsigned before, unsigned after) {
  return row.needs != 0 ? Portable::count(before ^ after) : static_cast<int>(before - after);
}

template <int Words>
void weigh(const Play<Words>& play, Blow& blow) {
  const PieceRow& row = play.level.rows[blow.row];
  const bool each = play.has(feature::each_hit);
  int blasts = blow.blasts;
  if (row.tier == Tier::floor) {
    const Bits<Words> unhit = extent<Words>(row, blow.corner) & play.chain->spent_on_floors;
    blasts = row.hit_per_cell ? blasts + count(play, unhit) : std::max(blasts, int{unhit.any()});
  }
  if (!each && !row.hit_per_cell) blasts = std::min(blasts, 1);

  unsigned state = blow.before = play.board.objects.state(row, blow.corner);
  int hits = 0;
  if (row.needs != 0) {
    for (const int color : each_bit(row.hit_by_colors)) {
      const unsigned own = state & row.needs_of_color[color];
      state ^= own ^ without_first(own, each ? blow.matches[color] : blow.matches[color] > 0);
    }
  } else {
    hits = std::reduce(blow.matches.begin(), blow.matches.end(), 0);
  }
  if (!each) hits = std::min(hits, row.hit_per_cell ? 1 : 1 - blasts);
  hits += blasts;
  blow.after = after_hits(row, state, hits);
  blow.hits =
      row.endless ? std::min(hits, max_step_hits) : layers_between(row, blow.before, blow.after);
}

template <int Words>
int amount_taken(const Play<Words>& play, const Harvest<Words>& harvest, Thing drain) {
  if (drain.kind != Thing::Kind::pieces)
    return count(play, counted_cells(play.board, harvest, drain));
  int layers = 0;
  play.chain->blows.for_each([&](const Blow& blow) {
    if ((drain.which & row_bit(blow.row)) != 0) layers += blow.hits;
  });
  return layers;
}

// Takes `layers` from the object. It has the state `from` and is left with `to`, where 0 is gone.
template <int Words>
TERCET_INLINE void wear(Play<Words>& play, const Blow& blow, unsigned from, unsigned to,
                        int layers) {
  const PieceRow& row = play.level.rows[blow.row];
  auto& board = play.board;
  board.score += std::int64_t{layers} * play.level.points.layer * step_factor(play);
  for (const int goal : each_bit(row.layer_goals)) board.collected[goal] += layers;
  if (to == 0) {
    board.take_off(blow.row, row, blow.corner, from);
  } else {
    board.objects.change_state(row, blow.corner, from, to);
  }
}

// The same a layer at a time, so that each has its event.
template <int Words>
TERCET_NOINLINE void wear_and_report(Play<Words>& play, const Blow& blow, unsigned from,
                                     unsigned to, int layers, int by_hits, Cause otherwise) {
  const PieceRow& row = play.level.rows[blow.row];
  for (int taken = 0; taken < layers; ++taken) {
    const unsigned next =
        row.needs != 0 ? to | without_first(from ^ to, 1) : after_hits(row, from, 1);
    wear(play, blow, from, next, 1);
    play.recorder()->wore(Bits<Words>::cell_of(blow.corner), piece_in(from, blow.row, row),
                          taken < by_hits ? std::nullopt : std::optional(otherwise));
    from = next;
  }
}

// For `unless`, and for spreading.
template <int Words>
void note_as_hit(Play<Words>& play, int row) {
  play.chain->hit_rows |= row_bit(row);
  play.damaged |= row_bit(row);
}

template <int Words>
TERCET_NOINLINE void sweep_bare_floors(Play<Words>& play) {
  auto& board = play.board;
  Blows<Words>& blows = play.chain->blows;
  const Bits<Words> burdened = board.fixed() | board.jelly.nonzero();
  Bits<Words> bare;
  for_each_object(play, play.level.traits.buried, ~burdened, [&](const Object<Words>& floor) {
    if ((floor.cells & burdened).any()) return;
    bare |= Bits<Words>::of(floor.corner);
    if (Blow& blow = blow_on(play, floor); blow.lost() == 0) spend_scans(play, floor.row.scans);
  });
  in_reading_order(bare, [&](Slot corner) {
    Blow& blow = blows.at(Tier::floor, corner);
    const unsigned state = board.objects.state(play.level.rows[blow.row], corner);
    const int layers = static_cast<int>(state);
    if (play.recorder()) {
      wear_and_report(play, blow, state, 0, layers, 0, Cause::turn);
    } else {
      wear(play, blow, state, 0, layers);
    }
    blow.is_gone = true;
    note_as_hit(play, blow.row);
  });
}

}  // namespace

template <int Words>
TERCET_FLATTEN void tally_match(Play<Words>& play, Bits<Words> gems) {
  tally_beside(play, gems, false);
  if (play.has(feature::floors)) tally_cells(play, Tier::floor, gems & open_floors(play));
}

template <int Words>
void tally_sides(Play<Words>& play, Bits<Words> gems) {
  tally_beside(play, gems, play.has(feature::each_hit));
}

template <int Words>
TERCET_FLATTEN void tally_blast(Play<Words>& play, const Strike<Words>& strike, Bits<Words> cells) {
  const bool each = play.has(feature::each_hit);
  if (!each) cells &= ~strike.blasted;
  tally_cells(play, Tier::piece, cells & ~locked(play));
  tally_cells(play, Tier::cover, cells);
  if (!play.has(feature::floors)) return;
  const Bits<Words> staying = immune(play) & ~strike.matched & ~strike.spent;
  tally_cells(play, Tier::floor,
              cells & open_floors(play) & ~staying & ~strike.matched.only_if(!each));
}

template <int Words>
void tally_spent(Play<Words>& play, const Strike<Words>& strike) {
  const Traits& traits = play.level.traits;
  const Bits<Words> unhit = strike.spent & ~strike.matched & ~strike.blasted & open_floors(play);
  play.chain->spent_on_floors = unhit;
  for_each_object(play, traits.damaged_by_blast & traits.of(Tier::floor), unhit,
                  [&](const Object<Words>& floor) { blow_on(play, floor); });
}

template <int Words>
TERCET_FLATTEN void weigh_hits(Play<Words>& play) {
  play.chain->blows.for_each([&](Blow& blow) { weigh(play, blow); });
}

template <int Words>
void weigh_drains(Play<Words>& play, const Harvest<Words>& harvest) {
  for (const int index : each_bit(play.board.cast.objects & play.level.traits.drained)) {
    const PieceRow& row = play.level.rows[index];
    const int amount = row.drain ? amount_taken(play, harvest, *row.drain) : 0;
    if (amount == 0) continue;
    for_each_object(play, row_bit(index), play.level.cells, [&](const Object<Words>& object) {
      if (is_pinned(play, object)) return;
      Blow& blow = blow_on(play, object);
      if (blow.before == 0) blow.before = blow.after = play.board.objects.state(row, object.corner);
      const unsigned after = after_hits(row, blow.after, amount);
      blow.drained = row.endless ? std::min(amount, max_step_hits - blow.hits)
                                 : layers_between(row, blow.after, after);
      blow.after = after;
    });
  }
}

template <int Words>
void deal_blows(Play<Words>& play) {
  Chain<Words>& chain = *play.chain;
  const auto deal = [&](Blow& blow) {
    if (blow.lost() == 0) return;
    spend_scans(play, play.level.rows[blow.row].scans);
    note_as_hit(play, blow.row);
    blow.is_gone = blow.after == 0;
    if (!play.recorder()) return wear(play, blow, blow.before, blow.after, blow.lost());
    wear_and_report(play, blow, blow.before, blow.after, blow.lost(), blow.hits, Cause::drain);
  };
  if (play.recorder()) {
    chain.blows.for_each_in_order(deal);
  } else {
    chain.blows.for_each(deal);
  }
  if ((play.board.cast.objects & play.level.traits.buried) != 0) sweep_bare_floors(play);
}

template <int Words>
void wear_covers_quietly(Play<Words>& play, Bits<Words> matched) {
  auto& board = play.board;
  for_each_object(
      play, play.level.traits.of(Tier::cover), matched, [&](const Object<Words>& cover) {
        const PieceRow& row = cover.row;
        const unsigned before = board.objects.state(row, cover.corner);
        unsigned after = before;
        for (const int color : each_bit(row.hit_by_colors)) {
          if ((cover.cells & matched & board.of_color(color)).none()) continue;
          const unsigned own = after & row.needs_of_color[color];
          after = row.needs != 0 ? after ^ own ^ without_first(own, 1) : after_hits(row, before, 1);
        }
        board.objects.change_state(row, cover.corner, before, after);
        if (after == 0) board.take_off(cover.index, row, cover.corner, 0);
      });
}

#define TERCET_INSTANTIATE(Words)                                             \
  template void tally_match(Play<Words>&, Bits<Words>);                       \
  template void tally_sides(Play<Words>&, Bits<Words>);                       \
  template void tally_blast(Play<Words>&, const Strike<Words>&, Bits<Words>); \
  template void tally_spent(Play<Words>&, const Strike<Words>&);              \
  template void weigh_hits(Play<Words>&);                                     \
  template void weigh_drains(Play<Words>&, const Harvest<Words>&);            \
  template void deal_blows(Play<Words>&);                                     \
  template void wear_covers_quietly(Play<Words>&, Bits<Words>);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
