// What the game costs while it moves, and while it does not.
#pragma once

namespace tercet::bench {

/// Times `App::draw` for every frame of the heaviest cascades on 16x16.
void print_frame_costs();
/// Runs tercet-game under Xvfb, and leaves it alone.
void print_idle_cost();

}  // namespace tercet::bench
