// What the board does by itself in a turn.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

template <int Words>
void advance_conveyors(Play<Words>& play);

// Without a hit, to make room for others.
template <int Words>
void remove_pieces(Play<Words>& play, Bits<Words> cells);

// The same for whatever is on one cell, which must not be part of something large. A random color
// is the next of the stream.
template <int Words>
void replace_piece(Play<Words>& play, Slot slot, Piece piece);

template <int Words>
void spread_blockers(Play<Words>& play);

// Returns whether one of them reached 0.
template <int Words>
bool burn_fuses(Play<Words>& play);

}  // namespace tercet::engine
