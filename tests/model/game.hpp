// The plain model of the rules: loops over cells, written from the rules, rulebooks, pieces,
// draws and limits in docs/. It shares only plain data types with the engine, so
// that each checks the other. Keep it obvious, however slow that is.
#pragma once

#include <cstdint>
#include <string>

#include "model/state.hpp"

namespace tercet::model {

// The state refers to `design`, which must be valid.
State new_game(const LevelDesign& design, std::uint64_t seed);

// False for a refused move. `state.turn` has the steps and the gems cleared.
bool play(State& state, const Move& move);

// Whether the move places something fixed or with triggers, on a level where that might let pieces
// slide in a circle. The model has no level check, so it takes the engine's word when it refuses
// such a move.
bool might_close_circle(const State& state, const Move& move);

std::vector<Swap> legal_swaps(const State& state);
Cells legal_taps(const State& state);
// The groups that may be tapped.
std::vector<Cells> tap_groups(const State& state);
int stars(const State& state);

// text.cpp
std::string position_text(const State& state);
std::uint64_t hash(const State& state);

}  // namespace tercet::model
