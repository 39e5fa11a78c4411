// Problems and verdicts as JSON trees, so that every language reports them alike.
#pragma once

#include <span>
#include <string>

#include "format/json_tree.hpp"
#include "tercet/replay.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// "grid, cell c2".
std::string key_and_cell(const Problem& problem);
// "line 3, column 9, grid, cell c2: The message.", after the rulebook's name if it has one.
std::string describe(const Problem& problem);

// Adds `place`, `line`, `column`, `key`, `cell` and `message` to an object.
void add_problem(Json& json, const Problem& problem);
// Each entry also has the rulebook at fault as `file`.
Json problems_json(std::span<const Problem> problems);

Json verdict_json(const Verdict& verdict, const Replay& replay);

}  // namespace tercet::format
