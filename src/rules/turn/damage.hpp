// What the hits of one step do to locks, simple blockers, gems and jelly.
#pragma once

#include "rules/turn/goals.hpp"
#include "rules/turn/objects.hpp"

namespace tercet::engine {

// `Right` and `Down` give one side, or are both 0 for all four.
template <int Right, int Down, class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> on_side(const AnyPlay& play, CellsOf<AnyPlay> gems) {
  if constexpr (Right == 0 && Down == 0) {
    return beside(play, gems);
  } else {
    return next_to<Right, Down>(play, gems);
  }
}

// The simple blockers that matched gems damage, and the locks that take such a hit for any piece.
template <int Right = 0, int Down = 0, class AnyPlay>
CellsOf<AnyPlay> hit_from_side(const AnyPlay& play, CellsOf<AnyPlay> matched) {
  if (!play.has(feature::blockers)) return {};
  const auto& board = play.board;
  const Traits& traits = play.level.traits;
  const auto near = on_side<Right, Down>(play, matched);
  auto hit = near & board.blockers_of(traits.damaged_by_any_match);
  for (const int row : each_bit(board.cast.rows & traits.damaged_by_some_matches))
    for (const int color : each_bit(play.level.rows[row].hit_by_colors))
      hit |= on_side<Right, Down>(play, matched & board.of_color(color)) & board.blocker[row];
  if (play.has(feature::objects) &&
      (near & board.objects.cells(Tier::piece) & board.locks.nonzero()).any())
    hit |= locks_over_objects<AnyPlay::words>(play, matched,
                                              on_side<Right, Down, Play<AnyPlay::words>>);
  return hit & ~covered(play);
}

// The gems that a strike reaches, locked or not.
template <class AnyPlay, int Words>
TERCET_INLINE Bits<Words> struck_gems(const AnyPlay& play, const Strike<Words>& strike) {
  return strike.matched | strike.spent | (strike.blasted & play.board.gems() & ~immune(play));
}

template <class AnyPlay, int Words>
Bits<Words> cleared_by(const AnyPlay& play, const Strike<Words>& strike) {
  return struck_gems(play, strike) & ~locked(play);
}

// Each cell takes one hit, on its topmost thing.
template <class AnyPlay>
Harvest<AnyPlay::words> harvest_of_matches(const AnyPlay& play, CellsOf<AnyPlay> matched,
                                           CellsOf<AnyPlay> from_side) {
  const auto locks = locked(play);
  Harvest<AnyPlay::words> harvest{.gems = matched & ~locks};
  harvest.locks = (matched | from_side) & locks & ~covered(play);
  harvest.blockers = from_side & ~locks;
  if (play.has(feature::jelly)) harvest.jelly = harvest.gems & play.board.jelly.nonzero();
  return harvest;
}

// The same with blasts, which most steps lack.
template <class AnyPlay>
Harvest<AnyPlay::words> harvest_of(const AnyPlay& play, const Strike<AnyPlay::words>& strike) {
  const auto& board = play.board;
  const auto blastable =
      play.has(feature::blockers)
          ? board.blockers_of(play.level.traits.damaged_by_blast & ~play.level.traits.objects)
          : CellsOf<AnyPlay>{};
  auto harvest = harvest_of_matches(play, struck_gems(play, strike),
                                    strike.from_side | (strike.blasted & blastable));
  harvest.stray = harvest.gems & ~strike.matched;
  harvest.fired = strike.fired;
  harvest.locks |= strike.blasted & locked(play) & ~covered(play);
  if (play.has(feature::jelly))
    harvest.jelly |= strike.blasted & ~board.filled & board.jelly.nonzero();
  return harvest;
}

// Before the step's factor, and without the points of matches.
template <class AnyPlay>
int damage_points(const AnyPlay& play, const Harvest<AnyPlay::words>& harvest) {
  const Revision::Points& points = play.level.points;
  int earned = points.blasted_gem * count(play, harvest.stray);
  if (play.has(feature::locks | feature::blockers | feature::jelly))
    earned += points.layer * count(play, harvest.locks | harvest.blockers | harvest.jelly);
  return earned;
}

template <class AnyPlay>
void remove_gems(AnyPlay& play, CellsOf<AnyPlay> gems) {
  auto& board = play.board;
  board.unpaint(gems);
  board.filled &= ~gems;
  if (play.has(feature::specials)) board.special.clear(gems);
  if (play.has(feature::rulebook)) board.special_bank.clear(gems);
  if (play.has(feature::fuses)) board.fuse.clear(gems);
}

template <class AnyPlay>
void chip_blockers(AnyPlay& play, CellsOf<AnyPlay> hit) {
  auto& board = play.board;
  const Traits& traits = play.level.traits;
  for (const int row : each_bit(board.cast.rows & traits.spreads))
    play.damaged |= Rows{(board.blocker[row] & hit).any()} << row;
  board.layers.decrement(hit);
  const auto gone = hit & ~board.layers.nonzero();
  board.filled &= ~gone;
  board.anchored &= ~gone;
  for (const int row : each_bit(board.cast.rows & ~traits.permanent & ~traits.objects))
    board.blocker[row] &= ~gone;
}

// Scores, counts and removes it.
template <class AnyPlay>
void take(AnyPlay& play, const Harvest<AnyPlay::words>& harvest) {
  auto& board = play.board;
  collect(play, harvest);
  board.score += damage_points(play, harvest) * step_factor(play);
  play.counts.cleared += count(play, harvest.gems);

  remove_gems(play, harvest.gems);
  if (play.has(feature::locks)) board.locks.decrement(harvest.locks);
  if (play.has(feature::jelly)) board.jelly.decrement(harvest.jelly);
  if (play.has(feature::blockers)) chip_blockers(play, harvest.blockers);
}

}  // namespace tercet::engine
