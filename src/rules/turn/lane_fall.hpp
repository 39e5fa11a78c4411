// The straight fall in lanes that are not columns.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

template <class Cpu, int Words>
void fall_along_lanes(Play<Words>& play);

// The cells with something fixed, or a fence, upstream.
template <int Words>
Bits<Words> behind_fixed(const Play<Words>& play);

}  // namespace tercet::engine
