// Goals that no game can meet. All that this file says is proved, and none of it is sampled.
#include <algorithm>
#include <bit>

#include "rules/checks/causes.hpp"
#include "rules/checks/stock.hpp"
#include "rules/checks/survey.hpp"
#include "rules/level_supply.hpp"

namespace tercet::engine::checks {
namespace {

using Kind = Subject::Kind;

std::string asks_for(const Goal& goal) { return "it asks for " + std::to_string(*goal.count); }

// What may happen on the cell that takes the goal nearer.
Kinds counted_on(const Survey& survey, const CellOutlook& cell, const Goal& goal) {
  if (goal.subject.kind == Kind::jelly) return kinds::jelly.only_if(cell.loses_jelly);
  if (goal.subject.kind == Kind::lock) return kinds::lock.only_if(cell.hit);
  if (goal.measure == Goal::Measure::pieces)
    return cell.leaves | (cell.destroyed & ~survey.leaving_kin);
  if (goal.count) return cell.leaves | (cell.removed & ~survey.sorts.exiting);
  // The deal may wear a cover away, and runs no trigger.
  const Kinds staying =
      (survey.leaving_kin & ~survey.sorts.covers).only_if(goal.subject.kind == Kind::family);
  return cell.leaves | cell.replaced | (cell.destroyed & ~staying);
}

// The cells on which the goal's jelly, lock or piece could be counted, or from which it could get
// to such a cell.
CellFlags counting_cells(const Survey& survey, const Goal& goal) {
  const Kinds wanted = survey.goods(goal.subject);
  CellFlags found;
  for (std::size_t index = 0; index < survey.outlook.cells.size(); ++index)
    if (counted_on(survey, survey.outlook.cells[index], goal) & wanted) found.set(index);
  const bool moves =
      static_cast<bool>(wanted & (survey.sorts.loose | survey.outlook.powers.wandering));
  return moves ? survey.outlook.leading_to(found, true) : found;
}

bool check_clearing(Survey& survey, const Goal& goal) {
  const Outlook& outlook = survey.outlook;
  const Kinds wanted = survey.kinds(goal.subject);
  if (survey.design.rules.clear || (wanted & survey.sorts.exiting)) return false;
  if (std::ranges::any_of(outlook.cells, &CellOutlook::blasted)) return false;
  // Triggers and buried floors need no match.
  if (goal.subject.kind == Kind::counter &&
      (outlook.powers.counters >> goal.subject.index & 1) != 0)
    return false;
  if (counting_cells(survey, goal).any()) return false;
  if (goal.subject.kind == Kind::score &&
      (outlook.anywhere(&CellOutlook::leaves) || outlook.anywhere(&CellOutlook::removed)))
    return false;
  return survey.refute(goal, "\"rules.clear\" is off, so matches clear nothing. Turn it on.");
}

bool check_damage(Survey& survey, const Goal& goal) {
  const Kinds wanted = survey.kinds(goal.subject);
  if (wanted.rows == 0 || (wanted & (survey.sorts.exiting | survey.sorts.buried))) return false;
  // A trigger that never brings it is the better cause.
  if (!(wanted & survey.held) && (wanted & survey.sorts.elaborate)) return false;
  if (counting_cells(survey, goal).any()) return false;
  const bool has_blasts = (survey.held & kinds::specials) ||
                          std::ranges::any_of(survey.outlook.cells, &CellOutlook::blasted);
  if (wanted & survey.sorts.blastable & (has_blasts ? wanted : survey.sorts.floors)) return false;
  for (const int row : each_bit((wanted & ~survey.sorts.floors).rows))
    if (colors_that_damage(survey.design.pieces[row]) & survey.held) return false;
  return survey.refute(
      goal, std::string("nothing in the level damages ") +
                (wanted & survey.sorts.drained ? "or drains " : "") + survey.named(goal.subject) +
                ". Choose another goal, or add colors or specials that damage it.");
}

bool check_specials(Survey& survey, const Goal& goal) {
  const Kinds wanted = survey.kinds(goal.subject) & kinds::specials;
  if (!wanted || (wanted & survey.held)) return false;
  if (!survey.design.rules.clear || !supply_of(goal.subject, survey.design).arises) return false;
  return survey.refute(goal, "the board has no room for a match that makes " +
                                 survey.named(goal.subject) +
                                 ". Open the board, or put some in the grid.");
}

bool check_supply(Survey& survey, const Goal& goal) {
  const std::int64_t most = most_supplied(survey, goal);
  if (!goal.count || *goal.count <= most) return false;
  const bool with_specials =
      goal.subject.kind == Kind::color && most > 0 && survey.outlook.anywhere(&CellOutlook::made);
  return survey.refute(
      goal, asks_for(goal) + ", and the level has " +
                (most == 0 ? "none" : std::to_string(most) + " at most") +
                (with_specials ? ", counting the specials that matches could make. " : ". ") +
                supply_advice(survey, goal.subject));
}

bool check_time(Survey& survey, const Goal& goal) {
  const std::int64_t most = most_in_time(survey, goal);
  if (!goal.count || *goal.count <= most) return false;
  const int moves = *survey.design.moves;
  const Blocker* const blocker = survey.blocker(goal.subject);
  const std::string name = survey.named(goal.subject);
  std::string cause = asks_for(goal) + ", and " + std::to_string(moves) +
                      (moves == 1 ? " move" : " moves") + " can bring " + std::to_string(most) +
                      " at most";
  if (survey.exits(goal.subject)) {
    cause += ", because a spawner gives only one " + name + " in each turn";
  } else if (blocker && blocker->spreads && !blocker->carried) {
    cause += ", because " + name + " grows by only one piece in each turn";
  } else {
    cause += ", even with the longest cascades that the rules allow";
  }
  return survey.refute(goal, cause + ". Lower the goal, or add moves.");
}

// Warns of the cells where a blocker is the cause, and takes them off the list.
void report_buried_jelly(Survey& survey, std::vector<Cell>& cells) {
  const auto is_buried = [&](Cell cell) {
    const Piece piece = survey.piece(cell);
    return piece.kind == PieceKind::blocker && (survey.at(cell).holds & ~survey.sorts.covers &
                                                ~survey.sorts.floors) == kinds_of(piece, {});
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

// Why nothing on those cells is counted, and what to do about it.
std::pair<std::string, std::string> why_not_counted(const Survey& survey, const Goal& goal,
                                                    const std::vector<Cell>& cells) {
  const Kinds wanted = survey.kinds(goal.subject);
  const std::string name = survey.named(goal.subject);
  const std::string where = (wanted & survey.sorts.loose ? " from " : " on ") + list_cells(cells);
  const std::string make_room = "Move it, or make room for matches there.";
  if (!wanted) return {"no match or blast can reach " + name + where, make_room};
  Kinds hit;
  for (const Cell cell : cells) hit |= survey.at(cell).removed & wanted;
  if (hit || (wanted & survey.sorts.exiting)) {
    // Only what never goes anywhere has a cause that holds for each of the cells.
    const Kinds lasting = wanted & survey.held & ~survey.outlook.anywhere(&CellOutlook::destroyed) &
                          ~survey.sorts.exiting;
    std::string cause = "Change the piece, or make room for matches there.";
    if (lasting)
      cause =
          "That is because " + why_never_destroyed(survey, std::countr_zero(lasting.rows)) + ".";
    if (!(wanted & survey.held & ~survey.leaving_kin))
      cause = "It always becomes another of its family.";
    return {name + where + " never goes for good", cause};
  }
  if (!(wanted & ~survey.sorts.buried))
    return {name + where + " never lies bare", "Move it, or let what lies on it be cleared."};
  if (wanted & survey.sorts.drained)
    return {"nothing can damage or drain " + name + where, make_room};
  return {"no match or blast can damage " + name + where, make_room};
}

// For jelly, locks, and blockers that are broken.
bool check_cells(Survey& survey, const Goal& goal) {
  const Wanted wanted = wanted_by(survey, goal);
  const CellFlags counting = counting_cells(survey, goal);
  const bool more_come = (wanted.kinds & (survey.sorts.spreading | survey.sorts.carried)) ||
                         is_renewed(survey, goal.subject);
  std::int64_t within_reach =
      more_come && counting.any() ? survey.ledger.most_added(wanted.kinds, wanted.measure) : 0;
  std::vector<Cell> beyond;
  for (const Cell cell : survey.cells) {
    const std::int64_t amount =
        written_on(survey, cell, wanted) + (goal.count ? spawned_on(survey, cell, wanted) : 0);
    if (counting[survey.design.index(cell)]) {
      within_reach += amount;
    } else if (amount > 0) {
      beyond.push_back(cell);
    }
  }
  // All of it may be brought by effects.
  if (beyond.empty() && goal.count && counting.none())
    for (const Cell cell : survey.cells)
      if (survey.at(cell).holds & wanted.kinds) beyond.push_back(cell);
  if (beyond.empty() || (goal.count && *goal.count <= within_reach)) return false;
  if (goal.subject.kind == Kind::jelly) report_buried_jelly(survey, beyond);
  if (beyond.empty()) return true;
  auto [cause, advice] = why_not_counted(survey, goal, beyond);
  if (goal.count && within_reach > 0)
    cause += ", which leaves " + std::to_string(within_reach) + " of the " +
             std::to_string(*goal.count) + " that the goal asks for";
  return survey.refute(goal, cause + ". " + advice, beyond.front());
}

// For gems, which shuffles carry anywhere, and for points.
bool check_any_hit(Survey& survey, const Goal& goal) {
  const Outlook& outlook = survey.outlook;
  if (goal.subject.kind == Kind::score) {
    if (std::ranges::any_of(outlook.cells, &CellOutlook::hit) ||
        outlook.anywhere(&CellOutlook::leaves) || outlook.anywhere(&CellOutlook::removed) ||
        outlook.anywhere(&CellOutlook::matches))
      return false;
    return survey.refute(goal, "no match can form, so nothing scores. Open the board.");
  }
  const Kinds wanted = survey.kinds(goal.subject);
  if (outlook.anywhere(&CellOutlook::removed) & wanted) return false;
  if (goal.subject.kind == Kind::special || goal.subject.kind == Kind::family)
    return survey.refute(goal,
                         "no move can fire " + survey.named(goal.subject) +
                             R"(. Put it where it can be hit or moved, or add to its "fired_by".)");
  return survey.refute(goal, "no match or blast can reach " + survey.named(goal.subject) +
                                 ". Add more of it, or put it where matches can form.");
}

bool check_counter(Survey& survey, const Goal& goal) {
  if (survey.outlook.powers.counters >> goal.subject.index & 1) return false;
  if (const auto sentence = broken_chain(survey, goal.subject))
    return survey.refute(
        goal, "no chain of effects counts " + survey.named(goal.subject) + ". " + *sentence);
  return survey.refute(goal,
                       "no special or combination that counts " + survey.named(goal.subject) +
                           " can fire. Let the level make one that does, or put one in the grid.");
}

}  // namespace

bool check_reach(Survey& survey, const Goal& goal) {
  // Without a move nothing is reached, made or spawned, and the warning about that says it best.
  const bool playable = survey.outlook.playable;
  if (goal.measure == Goal::Measure::fill) return playable && check_fill(survey, goal);
  // "All" of what only effects bring is met from the start.
  if (!goal.count && written(survey, wanted_by(survey, goal)) == 0) return false;
  const Kind kind = goal.subject.kind;
  if (check_clearing(survey, goal)) return true;
  if (playable && check_whole_pieces(survey, goal)) return true;
  if (check_damage(survey, goal)) return true;
  if (playable && check_specials(survey, goal)) return true;
  if (playable && kind == Kind::counter && check_counter(survey, goal)) return true;
  const auto could_come = [&] {
    const Supply supply = supply_of(goal.subject, survey.design);
    return supply.arises || supply.listed;
  };
  if ((playable || !could_come()) && check_supply(survey, goal)) return true;
  if (playable && check_time(survey, goal)) return true;
  if (survey.exits(goal.subject)) return check_ways_out(survey, goal);
  if (!playable || kind == Kind::counter) return false;
  const bool stays_put =
      kind == Kind::jelly || kind == Kind::lock || survey.kinds(goal.subject).rows != 0;
  return stays_put ? check_cells(survey, goal) : check_any_hit(survey, goal);
}

}  // namespace tercet::engine::checks
