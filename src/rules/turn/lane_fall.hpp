// The parts of a fall that go piece by piece: winding lanes, and spawners with a script.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

template <int Words>
void fall_along_lanes(Play<Words>& play);

// Fills every empty cell that a spawner reaches. Random gems are left without a color.
template <int Words>
void spawn_along_lanes(Play<Words>& play);

// The cells with something fixed upstream.
template <int Words>
Bits<Words> behind_fixed(const Play<Words>& play);

// The spawner that reaches an empty cell, or `no_slot`.
template <int Words>
Slot nearest_spawner(Play<Words>& play, Slot slot);

}  // namespace tercet::engine
