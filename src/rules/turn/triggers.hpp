// What pieces, covers and floors do when they are hit, when they go, and in each turn.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

// Of the objects that the step has hit. It also counts those that it has destroyed.
template <int Words>
void run_hit_triggers(Play<Words>& play);

// Returns whether they changed the board or held a strike.
template <int Words>
bool run_turn_triggers(Play<Words>& play);

}  // namespace tercet::engine
