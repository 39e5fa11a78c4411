// Goals that no game can meet. All that this file says is proved, and none of it is sampled.
#include <algorithm>

#include "rules/checks/stock.hpp"
#include "rules/checks/survey.hpp"
#include "rules/level_supply.hpp"

namespace tercet::engine::checks {
namespace {

using Kind = Subject::Kind;

bool refute(Survey& survey, const Goal& goal, const std::string& cause,
            std::optional<Cell> cell = {}) {
  survey.warn(goal, "This goal is out of reach: " + cause, cell);
  return true;
}

std::string asks_for(const Goal& goal) { return "it asks for " + std::to_string(*goal.count); }

bool check_clearing(Survey& survey, const Goal& goal) {
  const Outlook& outlook = survey.outlook;
  if (survey.design.rules.clear || survey.exits(goal.subject)) return false;
  if (std::ranges::any_of(outlook.cells, &CellOutlook::blasted)) return false;
  if (goal.subject.kind == Kind::score && outlook.anywhere(&CellOutlook::leaves)) return false;
  return refute(survey, goal, "\"rules.clear\" is off, so matches clear nothing. Turn it on.");
}

bool check_damage(Survey& survey, const Goal& goal) {
  const Blocker* const blocker = survey.blocker(goal.subject);
  if (!blocker || blocker->exits) return false;
  const Kinds held = survey.outlook.anywhere(&CellOutlook::holds);
  if (blocker->damaged_by_match & held) return false;
  if (blocker->damaged_by_blast && (held & kinds::specials)) return false;
  return refute(survey, goal,
                "nothing in the level damages " + survey.named(goal.subject) +
                    ". Choose another goal, or add colors or specials that damage it.");
}

bool check_specials(Survey& survey, const Goal& goal) {
  const Kinds wanted = survey.kinds(goal.subject) & kinds::specials;
  if (!wanted || (wanted & survey.outlook.anywhere(&CellOutlook::holds))) return false;
  if (!survey.design.rules.clear || !supply_of(goal.subject, survey.design).arises) return false;
  return refute(survey, goal,
                "the board has no room for a match that makes " + survey.named(goal.subject) +
                    ". Open the board, or put some in the grid.");
}

bool check_supply(Survey& survey, const Goal& goal) {
  const std::int64_t most = most_supplied(survey, goal.subject);
  if (!goal.count || *goal.count <= most) return false;
  const bool with_specials =
      goal.subject.kind == Kind::color && most > 0 && survey.outlook.anywhere(&CellOutlook::made);
  return refute(survey, goal,
                asks_for(goal) + ", and the level has " +
                    (most == 0 ? "none" : std::to_string(most) + " at most") +
                    (with_specials ? ", counting the specials that matches could make. " : ". ") +
                    supply_advice(survey, goal.subject));
}

bool check_time(Survey& survey, const Goal& goal) {
  const std::int64_t most = most_in_time(survey, goal.subject);
  if (!goal.count || *goal.count <= most) return false;
  const int moves = *survey.design.moves;
  const Blocker* const blocker = survey.blocker(goal.subject);
  const std::string name = survey.named(goal.subject);
  std::string cause = asks_for(goal) + ", and " + std::to_string(moves) +
                      (moves == 1 ? " move" : " moves") + " can bring " + std::to_string(most) +
                      " at most";
  if (blocker && blocker->exits) {
    cause += ", because a spawner gives only one " + name + " in each turn";
  } else if (blocker && blocker->spreads) {
    cause += ", because " + name + " grows by only one piece in each turn";
  } else {
    cause += ", even with the longest cascades that the rules allow";
  }
  return refute(survey, goal, cause + ". Lower the goal, or add moves.");
}

// The cells on which the goal's jelly, lock or piece could be counted, or from which it could get
// to such a cell.
CellFlags counting_cells(const Survey& survey, Subject subject) {
  CellFlags found;
  for (std::size_t index = 0; index < survey.outlook.cells.size(); ++index) {
    const CellOutlook& cell = survey.outlook.cells[index];
    if (subject.kind == Kind::jelly) found[index] = cell.loses_jelly;
    if (subject.kind == Kind::lock) found[index] = cell.hit;
    if (cell.removed & survey.kinds(subject)) found.set(index);
  }
  const Blocker* const blocker = survey.blocker(subject);
  return blocker && blocker->loose ? survey.outlook.leading_to(found, true) : found;
}

std::int64_t amount_on(const Survey& survey, Cell cell, Subject subject) {
  if (subject.kind == Kind::jelly) return survey.jelly(cell);
  if (subject.kind == Kind::lock) return survey.locks(cell);
  return amount_in(survey, survey.piece(cell), survey.kinds(subject));
}

// Warns of the cells where a blocker is the cause, and takes them off the list.
void report_buried_jelly(Survey& survey, std::vector<Cell>& cells) {
  const auto is_buried = [&](Cell cell) {
    const Piece piece = survey.piece(cell);
    return piece.kind == PieceKind::blocker && survey.at(cell).holds == kinds_of(piece, 0);
  };
  for (const Cell cell : cells)
    if (is_buried(cell))
      survey.warn("jelly",
                  "The jelly goal is out of reach: this jelly lies under " +
                      survey.named(survey.piece(cell)) +
                      ", which never goes. Remove one of the two.",
                  cell);
  std::erase_if(cells, is_buried);
}

// For jelly, locks, and blockers that are broken.
bool check_cells(Survey& survey, const Goal& goal) {
  const Subject subject = goal.subject;
  const CellFlags counting = counting_cells(survey, subject);
  const Blocker* const blocker = survey.blocker(subject);
  const bool more_come = (blocker && blocker->spreads) || is_renewed(survey, subject);
  if (goal.count && more_come && counting.any()) return false;
  std::int64_t within_reach = 0;
  std::vector<Cell> beyond;
  for (const Cell cell : survey.cells) {
    const std::int64_t written = amount_on(survey, cell, subject);
    const std::int64_t to_come = goal.count ? spawned_on(survey, cell, survey.kinds(subject)) : 0;
    if (counting[survey.design.index(cell)]) {
      within_reach += written + to_come;
    } else if (written + to_come > 0) {
      beyond.push_back(cell);
    }
  }
  if (beyond.empty() || (goal.count && *goal.count <= within_reach)) return false;
  if (subject.kind == Kind::jelly) report_buried_jelly(survey, beyond);
  if (beyond.empty()) return true;
  std::string cause = std::string("no match or blast can ") + (blocker ? "damage " : "reach ") +
                      survey.named(subject) + (blocker && blocker->loose ? " from " : " on ") +
                      list_cells(beyond);
  if (goal.count && within_reach > 0)
    cause += ", which leaves " + std::to_string(within_reach) + " of the " +
             std::to_string(*goal.count) + " that the goal asks for";
  return refute(survey, goal, cause + ". Move it, or make room for matches there.", beyond.front());
}

// For gems, which shuffles carry anywhere, and for points.
bool check_any_hit(Survey& survey, const Goal& goal) {
  const Outlook& outlook = survey.outlook;
  if (goal.subject.kind == Kind::score) {
    if (std::ranges::any_of(outlook.cells, &CellOutlook::hit) ||
        outlook.anywhere(&CellOutlook::leaves))
      return false;
    return refute(survey, goal, "no match can form, so nothing scores. Open the board.");
  }
  const Kinds wanted = survey.kinds(goal.subject);
  if (outlook.anywhere(&CellOutlook::removed) & wanted) return false;
  if (goal.subject.kind == Kind::special || goal.subject.kind == Kind::family)
    return refute(survey, goal, "no move can fire " + survey.named(goal.subject) +
                  R"(. Put it where it can be hit or moved, or add to its "fired_by".)");
  return refute(survey, goal,
                "no match or blast can reach " + survey.named(goal.subject) +
                    ". Add more of it, or put it where matches can form.");
}

bool check_counter(Survey& survey, const Goal& goal) {
  if (survey.outlook.powers.counters >> goal.subject.index & 1) return false;
  return refute(survey, goal,
                "no special or combination that counts " + survey.named(goal.subject) +
                    " can fire. Let the level make one that does, or put one in the grid.");
}

}  // namespace

bool check_reach(Survey& survey, const Goal& goal) {
  // Without a move nothing is reached, made or spawned, and the warning about that says it best.
  const bool playable = survey.outlook.playable;
  const Supply supply = supply_of(goal.subject, survey.design);
  if (check_clearing(survey, goal) || check_damage(survey, goal)) return true;
  if (playable && check_specials(survey, goal)) return true;
  if ((playable || !(supply.arises || supply.listed)) && check_supply(survey, goal)) return true;
  if (playable && check_time(survey, goal)) return true;
  if (survey.exits(goal.subject)) return check_ways_out(survey, goal);
  if (!playable) return false;
  const Kind kind = goal.subject.kind;
  if (kind == Kind::counter) return check_counter(survey, goal);
  const bool stays_put = kind == Kind::jelly || kind == Kind::lock || kind == Kind::blocker;
  return stays_put ? check_cells(survey, goal) : check_any_hit(survey, goal);
}

}  // namespace tercet::engine::checks
