// Floors that matches and specials carry along.
#pragma once

#include "rules/turn/goals.hpp"
#include "rules/turn/matching.hpp"

namespace tercet::engine {

// Finds the cells where a carrier of each floor clears a gem. The board must be as the step began.
template <int Words>
void trace_carriers(Play<Words>& play, const Matches<Words>& found, const Harvest<Words>& harvest);

// Lays the floors on those of the cells that have none.
template <int Words>
void lay_carried_floors(Play<Words>& play);

}  // namespace tercet::engine
