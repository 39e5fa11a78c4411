// What bots work out once about a level's specials, from what their effects would cover.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "lab/merit.hpp"
#include "rules/board/layout.hpp"

namespace tercet::lab {

// Whether the level has specials or moves of its own. Its switches and boosters ask for no new way
// of thinking, so they alone leave the bots as they are.
bool has_own_play(const engine::Tables& level);

struct SpecialLore {
  // For an area, the cells that it covers around an origin, summed over all the level's cells.
  using Coverage = std::function<int(int area)>;

  SpecialLore(const engine::Tables& level, int cells, const Coverage& coverage);

  struct Goal {
    engine::Kinds served_by = 0;  // Worth making for it, by what a preview says a match makes.
    int per_firing = 1;           // What one of them adds to it, at most.
  };

  // These two are by `Special`.
  std::vector<Merit> holding;   // Of having one on the board.
  std::vector<Merit> spending;  // The cost of losing that, less what its changes leave behind.
  std::array<Goal, max_goals> goals{};
  engine::Kinds never_made = 0;
  bool are_own = false;  // They are valued by what they cover.
};

// What the strikes of a row of `pieces` cover, and what the specials that it brings are worth.
struct TriggerPayoff {
  Merit of_hit = 0;
  Merit of_end = 0;
};
std::vector<TriggerPayoff> appraise_triggers(const engine::Tables& level, int cells,
                                             const SpecialLore::Coverage& coverage);

}  // namespace tercet::lab
