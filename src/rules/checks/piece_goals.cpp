// What puts a goal on whole pieces, or a goal to fill the board, out of reach.
#include <algorithm>
#include <bit>

#include "rules/checks/causes.hpp"
#include "rules/checks/survey.hpp"
#include "rules/wording.hpp"

namespace tercet::engine::checks {

Kinds counted_when_gone(const Survey& survey) {
  return survey.outlook.anywhere(&CellOutlook::leaves) |
         (survey.outlook.anywhere(&CellOutlook::destroyed) & ~survey.leaving_kin);
}

bool check_whole_pieces(Survey& survey, const Goal& goal) {
  const Kinds held = survey.kinds(goal.subject) & survey.held;
  if (goal.measure != Goal::Measure::pieces || !held) return false;
  if (held & (counted_when_gone(survey) | survey.sorts.exiting)) return false;
  // The last of several stages is the one that should have counted.
  const Kinds last = held & ~survey.leaving_kin;
  const int row = std::countr_zero((last ? last : held).rows);
  if (last)
    return survey.refute(goal, why_never_destroyed(survey, row) +
                                   ". Only a piece that goes is counted in \"pieces\".");
  return survey.refute(goal, wording::quote(survey.design.pieces[row].name) +
                                 " always becomes another of its family as it goes, and such a "
                                 "piece does not count. Name a stage that goes for good.");
}

bool check_fill(Survey& survey, const Goal& goal) {
  const Kinds wanted = survey.kinds(goal.subject);
  const std::string name = survey.named(goal.subject);
  std::int64_t to_fill = 0;
  std::vector<Cell> beyond;
  for (const Cell cell : survey.cells) {
    if (survey.at(cell).holds & survey.sorts.permanent) continue;
    ++to_fill;
    if (!(survey.at(cell).holds & wanted)) beyond.push_back(cell);
  }

  const Powers& powers = survey.outlook.powers;
  const Kinds multiplying = survey.held & (survey.sorts.spreading | survey.sorts.carried);
  if (!beyond.empty() && !(wanted & (multiplying | powers.brought())))
    return survey.refute(
        goal,
        "nothing can spread " + name + ", and it is not on " + list_cells(beyond) + ". " +
            broken_chain(survey, goal.subject)
                .value_or(survey.held & wanted
                              ? R"(Give it "carried" or "spreads", or an effect that places it.)"
                              : R"(Put some in "floors".)"),
        beyond.front());
  if (!beyond.empty())
    return survey.refute(goal,
                         name + " cannot get to " + list_cells(beyond) +
                             ". Make room for it there, or write it there from the start.",
                         beyond.front());

  std::int64_t covered = 0;
  for (const int row : each_bit(wanted.rows))
    covered +=
        std::min(survey.ledger.most(kinds::of_blocker(row), Goal::Measure::pieces), to_fill) *
        survey.design.pieces[row].width * survey.design.pieces[row].height;
  if (covered >= to_fill) return false;
  return survey.refute(goal, std::to_string(to_fill) + " cells need " + name +
                                 ", and the level has enough for " + std::to_string(covered) +
                                 " at most. Let effects bring more, or write more in \"floors\".");
}

}  // namespace tercet::engine::checks
