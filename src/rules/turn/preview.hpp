// A move's real first step, stopped once it is decided.
#pragma once

#include <tuple>
#include <utility>

#include "rules/turn/carrying.hpp"
#include "rules/turn/kernel.hpp"
#include "rules/turn/step.hpp"

namespace tercet::engine {

// Adds the hits after the first, and what the step's changes will count.
template <int Words>
void describe_aftermath(const Play<Words>& play, Preview<Words>& seen);

// Adds what the step does to objects, and what their triggers will count. They must be weighed.
template <int Words>
void describe_objects(const Play<Words>& play, Preview<Words>& seen);

template <class AnyPlay, int Words>
TERCET_INLINE Special best_made(const AnyPlay& play, const Matches<Words>& found) {
  const Recipes& recipes = play.level.specials.recipes;
  if (!play.has(feature::rulebook) || recipes.are_simple)
    return recipes.first_by_pattern[Earnings(play.level, found).best_in(~Bits<Words>{})];
  Special made = Special::none;
  int largest = 0;
  for_each_group(play, found, [&](Bits<Words> group) {
    const Recipes::Choices& choices = choices_for(play, found, group);
    if (choices.empty() || count(play, group) <= largest) return;
    made = choices.front();
    largest = count(play, group);
  });
  return made;
}

template <class AnyPlay, int Words>
void describe(AnyPlay& play, const Step<Words>& step, Preview<Words>& seen) {
  seen.harvest = step.harvest;
  seen.points = play.level.plays_for_points
                    ? match_points(play, step.found) + damage_points(play, step.harvest)
                    : 0;
  seen.made = play.has(feature::specials) ? best_made(play, step.found) : Special::none;
  const auto progress_of = [&](const GoalRule& goal) {
    return count(play, counted_cells(play.board, step.harvest, goal.thing));
  };
  if (play.has(feature::objects)) {
    seen.progress = {};
    for (const int goal : each_bit(play.level.goals_of_cells))
      seen.progress[goal] = progress_of(play.level.goals[goal]);
  } else {
    int* progress = seen.progress.data();
    for (const GoalRule& goal : play.level.goals) *progress++ = progress_of(goal);
  }
  if (has_further_hits(play, step.harvest) ||
      (play.has(feature::rulebook) && play.chain->changes.any()))
    describe_aftermath(play.general(), seen);
  if (!play.has(feature::objects)) return;
  seen.worn_count = 0;
  weigh_objects(play, step);
  if (play.chain->blows.any() || play.has(feature::carried_floors))
    describe_objects(play.general(), seen);
}

// For a move that fires nothing by itself. If it is a swap, the pieces have changed places.
template <class AnyPlay>
Matches<AnyPlay::words> matches_after(const AnyPlay& play, Action action) {
  if (play.has(feature::groups)) return tapped_match(play, action.to);
  return clears(play) ? find_matches(play) : Matches<AnyPlay::words>{};
}

template <class AnyPlay, int Words>
void preview_unusual(AnyPlay& play, Action action, Preview<Words>& seen) {
  auto& board = play.board;
  const Exchange<Words> swap(action.from, action.to);
  const bool swaps = !is_tap(play, action);
  if (swaps) exchange(play, swap);
  // Effects may turn gems into specials. Flyers may draw, and must not show the real future.
  const auto before = std::tuple(board.special, board.special_bank, board.cast.kinds, board.chance);
  const auto fuses = play.has(feature::fuses) ? board.fuse : decltype(board.fuse){};
  board.chance = {};
  ++board.moves_spent;
  describe(play,
           !takes_group(play, action) && fires(play, action)
               ? decide_firing(play, action)
               : decide_matches(play, matches_after(play, action)),
           seen);
  --board.moves_spent;
  std::tie(board.special, board.special_bank, board.cast.kinds, board.chance) = before;
  if (play.has(feature::fuses)) board.fuse = fuses;
  if (swaps) exchange(play, swap);
}

// Returns false, and describes nothing, if the step could do more than to hit cells.
template <class AnyPlay, int Words>
bool preview_usual(AnyPlay& play, Action action, Preview<Words>& seen) {
  const Exchange<Words> swap(action.from, action.to);
  if (!are_bare(play, swap.both())) return false;
  const auto colors = play.board.color;
  if (!play.has(feature::groups)) exchange(play, swap);
  const Matches<Words> found = matches_after(play, action);
  const bool is_usual =
      !play.has(feature::rulebook) || ((found.cells & specials(play)) | restless(play)).none();
  if (is_usual) {
    // Where no chain can follow, the compiler need not set one up.
    const bool only_matches =
        play.has(feature::rulebook) && !play.has(feature::each_hit | feature::objects);
    describe(play,
             only_matches ? Step<Words>{found, harvest_of_matches(play, found.cells,
                                                                  hit_from_side(play, found.cells))}
                          : decide_matches(play, found),
             seen);
  }
  play.board.color = colors;
  return is_usual;
}

template <class AnyPlay, int Words>
void preview_move(AnyPlay& play, Action action, Preview<Words>& seen) {
  if (!preview_usual(play, action, seen))
    apart<preview_unusual<AnyPlay, Words>>(play, Action(action), seen);
}

}  // namespace tercet::engine
