// What is legal in a level but probably not meant. The checks themselves are in checks/.
#include <utility>

#include "rules/checks/survey.hpp"
#include "rules/level_check.hpp"

namespace tercet::engine {

std::vector<Problem> find_warnings(const Level& level, const Lanes& lanes) {
  checks::Survey survey(level, lanes);
  survey.warnings = find_rulebook_warnings(level.design());
  // One cause for each goal is enough, and a proof is better than a sample.
  for (const Goal& goal : level.design().goals)
    if (!checks::check_reach(survey, goal)) checks::check_dealt_goal(survey, goal);
  checks::check_refills(survey);
  checks::check_first_position(survey);
  return std::move(survey.warnings);
}

}  // namespace tercet::engine
