// Any move from outside: checks it, then plays it.
#pragma once

#include "rules/turn/play.hpp"
#include "tercet/move.hpp"

namespace tercet::engine {

template <int Words>
Refusal find_refusal(const Layout<Words>& level, const Position<Words>& board, const Move& move);

// The move must have no refusal.
template <int Words>
TurnCounts play_move(const Layout<Words>& level, Position<Words>& board, const Move& move,
                     Audience audience = {});

// What the `place:` booster does before anything falls.
template <int Words>
void place_piece(Play<Words>& play, Cell cell, Piece piece);

}  // namespace tercet::engine
