// The effects that wait until a step's damage is done: `place`, `become`, `move` and `count`.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

// The object whose triggers are running.
struct Actor {
  enum class Fate : std::uint8_t { stands, gone, replaced };

  Origin origin;
  Fate fate = Fate::stands;
  bool left_kin = false;  // It has become another of its family.
};

// Returns whether it changed the board. `actor` is null outside a trigger.
template <int Words>
bool run_change(Play<Words>& play, const Change& change, Actor* actor);

// Those that the step's chain has gathered, in order.
template <int Words>
void run_changes(Play<Words>& play);

// The cells where `place` could put that.
template <int Words>
Bits<Words> room_to_place(const Play<Words>& play, const Offer& offer);

}  // namespace tercet::engine
