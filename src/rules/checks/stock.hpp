// How much a level can bring for a goal to count. Every figure is one that no game exceeds.
#pragma once

#include <cstdint>
#include <string>

#include "rules/checks/survey.hpp"

namespace tercet::engine::checks {

// What a goal counts, and how.
struct Wanted {
  Kinds kinds;  // With jelly and locks.
  Goal::Measure measure = Goal::Measure::usual;
};
Wanted wanted_by(const Survey& survey, const Goal& goal);

// These count as goals do: gems, layers or whole pieces. Something large counts in its corner.
std::int64_t amount_in(const Survey& survey, Piece piece, Wanted wanted);
std::int64_t written_on(const Survey& survey, Cell cell, Wanted wanted);
std::int64_t written(const Survey& survey, Wanted wanted);
// All that the spawner on this cell can give, if there is one, whatever the budgets.
std::int64_t spawned_on(const Survey& survey, Cell cell, Wanted wanted);
std::int64_t spawned(const Survey& survey, Wanted wanted);

// Whether effects may bring more of it, or more of what it is made from.
bool is_renewed(const Survey& survey, Subject subject);

// How many times this many gems can be cleared: a special that they make is one more gem.
std::int64_t with_made_specials(const Survey& survey, std::int64_t gems);

// What is written and what can come, in a game of any length.
std::int64_t most_supplied(const Survey& survey, const Goal& goal);
// What can be counted within the move limit.
std::int64_t most_in_time(const Survey& survey, const Goal& goal);

// Sentences that say why no more of the subject comes, and what to do about it.
std::string supply_advice(const Survey& survey, Subject subject);

}  // namespace tercet::engine::checks
