// What bots work out once about a level's pieces, covers and floors, from their traits and
// triggers.
#pragma once

#include <array>
#include <vector>

#include "lab/special_lore.hpp"

namespace tercet::lab {

// Whether a game with these features has things that only `PieceLore` explains.
bool has_elaborate_pieces(const engine::Tables& level, engine::Features features);

// What can be had from a thing and all that it brings.
struct Prospect {
  static constexpr Merit one = 256;

  Merit yield = 0;  // Toward a goal, where `one` is one of what it counts.
  Merit work = 0;   // Of the hits on the way that the goal does not count.
};

// The same for a row of `pieces`, however many layers the thing has.
struct Promise {
  Prospect with_layers(int layers) const;

  Prospect per_layer{}, at_end{};
  bool takes_one_hit = false;  // Then it becomes something else.
};

struct PieceLore {
  using Rows = engine::Rows;

  PieceLore(const engine::Tables& level, const engine::Cast& cast, int cells,
            const SpecialLore::Coverage& coverage);

  struct Row {
    Merit effort = 0;  // Of taking one layer.
    Merit relief = 0;  // Of that, whatever the goals: it makes room, strikes, or ends a nuisance.
    Promise in_the_way{};  // Its yield is all the relief that is still to be had.
  };

  struct Goal {
    Rows named = 0;
    Rows serving = 0;    // Hits on these bring the goal nearer.
    Rows uncounted = 0;  // Those of them whose layers it does not count.
    Rows spared = 0;     // It needs these unharmed.
    Rows crop = 0;       // These spread, and it may need more of them.
    Rows latent = 0;     // For "all": these will bring more to clear before the level is won.
    engine::Kinds specials = 0;     // They drain what serves it, or only blasts can hit that.
    Merit unit = 0;                 // As in `Lore::units`, or 0 to leave that as it is.
    Prospect dearest;               // The worst bargain among new things.
    std::vector<Promise> promises;  // By row.
  };

  std::vector<Row> rows;
  std::vector<Goal> goals;
  Rows calming = 0;  // A hit on one of these keeps something from growing in that turn.
};

}  // namespace tercet::lab
