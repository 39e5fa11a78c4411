// The effects that wait until a step's damage is done: `place`, `become`, `move` and `count`.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

// Those that the step's chain has gathered, in order.
template <int Words>
void run_changes(Play<Words>& play);

}  // namespace tercet::engine
