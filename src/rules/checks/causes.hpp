// Why something never happens to a piece, in words. Each rests on the outlook.
#pragma once

#include <optional>
#include <string>

#include "rules/checks/survey.hpp"

namespace tercet::engine::checks {

// These three are clauses, for what the outlook has ruled out.
std::string why_never_hit(const Survey& survey, int row);
std::string why_never_destroyed(const Survey& survey, int row);
std::string why_never_triggered(const Survey& survey, int row, Trigger trigger);

// A sentence on a trigger that would bring or count the subject, if there is one and none can run.
std::optional<std::string> broken_chain(const Survey& survey, Subject subject);

// The rows that are sure to leave a member of their own family whenever they are destroyed.
Kinds always_leaving_kin(const Survey& survey);

// "red", "green" or "blue".
std::string list_colors(Kinds colors);

}  // namespace tercet::engine::checks
