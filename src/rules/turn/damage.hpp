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
  Bits<Words> spent{};  // Specials that can fire no more.
  Bits<Words> fired{};  // Those of them that count for goals.
  unsigned prism_colors = 0;

  Bits<Words> covered() const { return matched | from_side | blasted; }
};

template <class AnyPlay>
CellsOf<AnyPlay> hit_from_side(const AnyPlay& play, CellsOf<AnyPlay> matched) {
  if (!play.has(feature::blockers)) return {};
  const auto& board = play.board;
  const Traits& traits = play.level.traits;
  auto hit = beside(matched) & board.blockers_of(traits.damaged_by_any_match);
  for (const int row : each_row(board.rows & traits.damaged_by_some_matches))
    for (const int color : each_row(play.level.design.pieces[row].damaged_by_match))
      hit |= beside(matched & board.of_color(color)) & board.blocker[row];
  return hit;
}

template <class AnyPlay>
void remove_gems(AnyPlay& play, CellsOf<AnyPlay> gems) {
  auto& board = play.board;
  board.unpaint(gems);
  board.filled &= ~gems;
  if (play.has(feature::specials)) board.special.clear(gems);
  if (play.has(feature::fuses)) board.fuse.clear(gems);
}

template <class AnyPlay>
void chip_blockers(AnyPlay& play, CellsOf<AnyPlay> hit) {
  auto& board = play.board;
  board.layers.decrement(hit);
  const auto gone = hit & ~board.layers.nonzero();
  board.filled &= ~gone;
  board.anchored &= ~gone;
  for (const int row : each_row(board.rows & ~play.level.traits.permanent)) {
    play.damaged |= Rows{(board.blocker[row] & hit).any()} << row;
    board.blocker[row] &= ~gone;
  }
}

template <int Words>
void record_damage(Recorder& recorder, const Strike<Words>& strike, const Harvest<Words>& harvest,
                   int factor) {
  for (const Cell cell : in_reading_order(strike.covered())) {
    const Slot slot = Bits<Words>::slot_of(cell);
    const int gem_points = strike.matched.has(slot) ? 0 : points::blasted_gem;
    if (harvest.locks.has(slot)) recorder.unlocked(cell, points::layer * factor);
    if (harvest.blockers.has(slot)) recorder.chipped(cell, points::layer * factor);
    if (harvest.gems.has(slot)) recorder.cleared(cell, gem_points * factor);
    if (harvest.jelly.has(slot)) recorder.thinned_jelly(cell, points::layer * factor);
  }
}

// Each cell takes one hit, on its topmost thing.
template <class AnyPlay>
Harvest<AnyPlay::words> harvest_of(const AnyPlay& play, const Strike<AnyPlay::words>& strike) {
  const auto& board = play.board;
  Harvest<AnyPlay::words> harvest{.fired = strike.fired};
  harvest.locks = strike.covered() & locked(play);
  harvest.gems = (strike.matched | (strike.blasted & board.gems())) & ~harvest.locks;
  if (play.has(feature::blockers)) {
    harvest.blockers = strike.from_side;
    if (strike.blasted.any())
      harvest.blockers |= strike.blasted & board.blockers_of(play.level.traits.damaged_by_blast);
    harvest.blockers &= ~harvest.locks;
  }
  if (play.has(feature::jelly))
    harvest.jelly = (harvest.gems | (strike.blasted & ~board.filled)) & board.jelly.nonzero();
  return harvest;
}

// Before the step's factor, and without the points of matches.
template <class AnyPlay, int Words>
int damage_points(const AnyPlay& play, const Strike<Words>& strike, const Harvest<Words>& harvest) {
  int earned = 0;
  if (strike.blasted.any())
    earned += points::blasted_gem * count(play, harvest.gems & ~strike.matched);
  if (play.has(feature::locks | feature::blockers | feature::jelly))
    earned += points::layer * count(play, harvest.locks | harvest.blockers | harvest.jelly);
  return earned;
}

template <class AnyPlay>
void damage(AnyPlay& play, const Strike<AnyPlay::words>& strike) {
  auto& board = play.board;
  const auto harvest = harvest_of(play, strike);
  if (Recorder* recorder = play.recorder())
    record_damage(*recorder, strike, harvest, step_factor(play));
  if (play.level.counts_pieces) collect(play, harvest);
  board.score += damage_points(play, strike, harvest) * step_factor(play);
  play.counts.cleared += count(play, harvest.gems);

  remove_gems(play, harvest.gems);
  if (play.has(feature::locks)) board.locks.decrement(harvest.locks);
  if (play.has(feature::jelly)) board.jelly.decrement(harvest.jelly);
  if (play.has(feature::blockers)) chip_blockers(play, harvest.blockers);
}

}  // namespace tercet::engine
