// What is legal in a level but probably not meant. The checks themselves are in checks/.
#include <utility>

#include "rules/checks/survey.hpp"
#include "rules/level_check.hpp"

namespace tercet::engine {

std::vector<Problem> find_rulebook_warnings(const LevelDesign& design) {
  std::vector<Problem> warnings = find_idle_specials(design);
  const auto add = [&](const std::vector<Problem>& more) {
    warnings.insert(warnings.end(), more.begin(), more.end());
  };
  add(find_idle_triggers(design));
  if (design.grid.empty()) add(find_undealt_colors(design));
  return warnings;
}

std::vector<Problem> find_warnings(const Level& level, const Lanes& lanes) {
  checks::Survey survey(level, lanes);
  survey.warnings = find_rulebook_warnings(level.design());
  checks::check_needed_colors(survey);
  checks::check_triggers(survey);
  // One cause for each goal is enough, and a proof is better than a sample.
  for (const Goal& goal : level.design().goals)
    if (!checks::check_reach(survey, goal)) checks::check_dealt_goal(survey, goal);
  checks::check_refills(survey);
  checks::check_first_position(survey);
  return std::move(survey.warnings);
}

}  // namespace tercet::engine
