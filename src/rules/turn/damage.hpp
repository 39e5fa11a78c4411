// What the hits of one step do to locks, blockers, gems and jelly.
#pragma once

#include "rules/turn/goals.hpp"

namespace tercet::engine {

// Where a step hits, gathered before anything is damaged.
template <int Words>
struct Strike {
  Bits<Words> matched{};
  Bits<Words> from_side{};  // Blockers that the matches damage.
  Bits<Words> blasted{};
  Bits<Words> spent{};  // Specials that can fire no more, and gems that are used up.
  Bits<Words> fired{};  // Those of them that count for goals.
  unsigned colors_taken = 0;

  Bits<Words> covered() const { return matched | from_side | blasted | spent; }
};

// `near` gives the cells that a set of gems reaches.
template <class AnyPlay, class Near>
CellsOf<AnyPlay> hit_from_side(const AnyPlay& play, CellsOf<AnyPlay> matched, Near near) {
  if (!play.has(feature::blockers)) return {};
  const auto& board = play.board;
  const Traits& traits = play.level.traits;
  auto hit = near(matched) & board.blockers_of(traits.damaged_by_any_match);
  for (const int row : each_bit(board.rows & traits.damaged_by_some_matches))
    for (const int color : each_bit(play.level.design.pieces[row].damaged_by_match))
      hit |= near(matched & board.of_color(color)) & board.blocker[row];
  return hit;
}

template <class AnyPlay>
CellsOf<AnyPlay> hit_from_side(const AnyPlay& play, CellsOf<AnyPlay> matched) {
  return hit_from_side(play, matched, [](CellsOf<AnyPlay> gems) { return beside(gems); });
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
  harvest.locks = (matched | from_side) & locks;
  harvest.blockers = from_side & ~locks;
  if (play.has(feature::jelly)) harvest.jelly = harvest.gems & play.board.jelly.nonzero();
  return harvest;
}

// The same with blasts, which most steps lack.
template <class AnyPlay>
Harvest<AnyPlay::words> harvest_of(const AnyPlay& play, const Strike<AnyPlay::words>& strike) {
  const auto& board = play.board;
  const auto blastable = play.has(feature::blockers)
                             ? board.blockers_of(play.level.traits.damaged_by_blast)
                             : CellsOf<AnyPlay>{};
  auto harvest = harvest_of_matches(play, struck_gems(play, strike),
                                    strike.from_side | (strike.blasted & blastable));
  harvest.stray = harvest.gems & ~strike.matched;
  harvest.fired = strike.fired;
  harvest.locks |= strike.blasted & locked(play);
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
  for (const int row : each_bit(board.rows & traits.spreads))
    play.damaged |= Rows{(board.blocker[row] & hit).any()} << row;
  board.layers.decrement(hit);
  const auto gone = hit & ~board.layers.nonzero();
  board.filled &= ~gone;
  board.anchored &= ~gone;
  for (const int row : each_bit(board.rows & ~traits.permanent)) board.blocker[row] &= ~gone;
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
