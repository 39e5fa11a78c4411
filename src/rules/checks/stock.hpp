// How much a level can bring for a goal to count. Every figure is one that no game exceeds.
#pragma once

#include <cstdint>
#include <string>

#include "rules/checks/survey.hpp"

namespace tercet::engine::checks {

// Above any goal, and small enough to add up for every cell.
inline constexpr std::int64_t endless = 1000 * max_goal_count;

// These count as goals do: gems, layers, or pieces that exit.
int amount_in(const Survey& survey, Piece piece, Kinds wanted);
// All that the spawner on this cell can give, if there is one.
std::int64_t spawned_on(const Survey& survey, Cell cell, Kinds wanted);
std::int64_t spawned(const Survey& survey, Kinds wanted);

// Whether effects may bring more of it, or more of what it is made from. Nothing bounds that.
bool is_renewed(const Survey& survey, Subject subject);

// How many times this many gems can be cleared: a special that they make is one more gem.
std::int64_t with_made_specials(const Survey& survey, std::int64_t gems);

// What is written and what can come, in a game of any length.
std::int64_t most_supplied(const Survey& survey, Subject subject);
// What can be counted within the move limit.
std::int64_t most_in_time(const Survey& survey, Subject subject);

// Sentences that say why spawners bring no more of the subject, and what to do about it.
std::string supply_advice(const Survey& survey, Subject subject);

}  // namespace tercet::engine::checks
