// Chooses the cells that a layer is drawn on.
#pragma once

#include "lab/generate/sketch.hpp"

namespace tercet::drawing {

// How much of the board a layer may cover, in percent.
struct Coverage {
  int least = 0;
  int most = 0;

  Coverage shared_by(int crowd) const { return {least / crowd, most * 2 / (crowd + 1)}; }
};

// Those that may get a piece. Blocking the start of a lane would starve it.
Mask free_cells(const Sketch& sketch);
// Those without a permanent blocker.
Mask clearable_cells(const Sketch& sketch);

// An echo of the theme if one fits, mostly; or else a motif of its own. Empty if nothing fits.
Mask choose_motif(Sketch& sketch, const Mask& allowed, Coverage coverage);
Mask choose_accent(Sketch& sketch, const Mask& allowed);

}  // namespace tercet::drawing
