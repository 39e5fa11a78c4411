// What the board does by itself in a turn.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

template <int Words>
void advance_conveyors(Play<Words>& play);

template <int Words>
void spread_blockers(Play<Words>& play);

// Returns whether one of them reached 0.
template <int Words>
bool burn_fuses(Play<Words>& play);

}  // namespace tercet::engine
