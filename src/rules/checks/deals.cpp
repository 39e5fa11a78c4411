// What sample deals show. Another seed may deal otherwise, so each sentence says what was seen.
#include <algorithm>

#include "rules/checks/stock.hpp"
#include "rules/checks/survey.hpp"
#include "rules/level_supply.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {
namespace {

std::string in_deals(const Survey& survey, std::int64_t count) {
  return "In " + (count == std::ssize(survey.deals) ? "all" : std::to_string(count) + " of") + " " +
         std::to_string(survey.deals.size()) + " sample deals, ";
}

std::int64_t amount_dealt(const Survey& survey, const Game& deal, Wanted wanted) {
  std::int64_t total = 0;
  for (const Cell cell : survey.cells)
    total += wanted.kinds == kinds::lock ? deal.locks(cell)
                                         : amount_in(survey, deal.piece(cell), wanted) +
                                               amount_in(survey, deal.cover(cell), wanted) +
                                               amount_in(survey, deal.floor(cell), wanted);
  return total;
}

// How the deal takes the subject away, and what to do about it.
std::string deal_advice(const Survey& survey, Subject subject) {
  const Kinds wanted = survey.kinds(subject);
  if (wanted & survey.sorts.exiting)
    return "A piece that reaches an exit during the deal leaves, and counts for nothing. Move it "
           "upstream, or fill the cells below it.";
  const char* taken = wanted & survey.sorts.covers ? "wears its covers away" : "is cleared";
  if (subject.kind == Subject::Kind::lock) taken = "wears its locks away";
  const std::string cause = std::string("A match in the deal ") + taken +
                            " before the first move, and counts for nothing. ";
  const std::vector<Match> written = written_matches(survey.deals.front().level());
  if (written.empty()) return cause + "Keep gems from falling into a match as the level starts.";
  return cause + "Break up the match at " + to_text(written.front().cells.front()) + ".";
}

void check_met(Survey& survey, const Goal& goal) {
  const auto place = static_cast<std::size_t>(&goal - survey.design.goals.data());
  std::int64_t met = 0;
  for (const Game& deal : survey.deals) met += deal.goals()[place] == 0 ? 1 : 0;
  if (met == 0) return;
  const bool fills = goal.measure == Goal::Measure::fill;
  if (fills || written(survey, wanted_by(survey, goal)) == 0) {
    // Effects may undo such a goal while the player is busy with another.
    const auto all_met = std::ranges::count_if(
        survey.deals, [](const Game& deal) { return std::ranges::max(deal.goals()) == 0; });
    if (all_met > 0)
      survey.warn(goal, in_deals(survey, all_met) + "every goal is already met, this one because " +
                            (fills ? "no cell lacks " : "the level starts with no ") +
                            survey.named(goal.subject) +
                            (fills ? ". Leave some cells without it." : ". Give a count."));
    return;
  }
  survey.warn(goal, in_deals(survey, met) +
                        "this goal is already met, because the deal leaves no " +
                        survey.named(goal.subject) + ". " + deal_advice(survey, goal.subject));
}

bool comes_anew(const Survey& survey, Subject subject) {
  return supply_of(subject, survey.design).arises || is_brought_by_effects(subject, survey.design);
}

// The most that a game is likely to count, if its deal has this much on the board.
std::int64_t expected_from(const Survey& survey, const Goal& goal, std::int64_t dealt) {
  const Subject subject = goal.subject;
  const Kinds wanted = survey.kinds(subject);
  const std::int64_t total = dealt + spawned(survey, wanted_by(survey, goal));
  if (wanted & survey.outlook.anywhere(&CellOutlook::made)) {
    // If matches and effects make none, it takes one of them for a prism to copy.
    return total > 0 || comes_anew(survey, subject) ? endless : 0;
  }
  if (!(wanted & kinds::colors)) return total;
  // Luckier deals, and shuffles that give new colors, add a few.
  const bool by_luck = (wanted & dealt_colors(survey.design)) &&
                       (survey.outlook.shuffles ||
                        std::ranges::count(survey.design.grid, Color::random, &Piece::color) > 0);
  return with_made_specials(survey, total) + (by_luck ? 2 + (dealt / 4) : 0);
}

void check_left(Survey& survey, const Goal& goal) {
  const Subject subject = goal.subject;
  const Wanted wanted = wanted_by(survey, goal);
  const RowSorts& sorts = survey.sorts;
  // The deal takes no points, jelly, floors or layers of pieces.
  const bool can_be_taken =
      static_cast<bool>(wanted.kinds & (kinds::lock | kinds::gems | sorts.exiting | sorts.covers));
  if (!can_be_taken || !survey.outlook.playable || spawned(survey, wanted) >= *goal.count) return;
  if (is_renewed(survey, subject) || (wanted.kinds & (sorts.spreading | sorts.carried))) return;

  // A random gem is not yet of any color.
  const std::int64_t as_written = wanted.kinds & kinds::colors
                                      ? supply_of(subject, survey.design).written
                                      : written(survey, wanted);
  std::int64_t short_deals = 0;
  std::int64_t most_left = 0;
  for (const Game& deal : survey.deals) {
    const std::int64_t left = amount_dealt(survey, deal, wanted);
    if (*goal.count <= expected_from(survey, goal, left)) continue;
    ++short_deals;
    most_left = std::max(most_left, left);
  }
  if (short_deals == 0) return;
  const std::string seen = in_deals(survey, short_deals) + "the board starts with " +
                           (most_left == 0 ? "no" : "at most " + std::to_string(most_left)) + " " +
                           survey.named(subject) + ", and the goal asks for " +
                           std::to_string(*goal.count) + ". ";
  if (most_left < as_written && *goal.count <= expected_from(survey, goal, as_written)) {
    survey.warn(goal, seen + deal_advice(survey, subject));
  } else if (short_deals == std::ssize(survey.deals)) {
    const bool recolored = survey.outlook.shuffles && (wanted.kinds & dealt_colors(survey.design));
    survey.warn(
        goal, seen +
                  (recolored ? "Only a shuffle that recolors gems could make up the rest. " : "") +
                  supply_advice(survey, subject));
  }
}

std::string why_no_move(const Survey& survey, const Game& deal) {
  if (survey.design.rules.groups)
    return "no loose gem is in a group of " + std::to_string(survey.design.rules.match) +
           ". Make the board larger, or free more of its gems.";
  const auto is_loose = [&](Cell cell) {
    const Piece piece = deal.piece(cell);
    return deal.locks(cell) == 0 && deal.cover(cell) == Piece{} &&
           (piece.kind == PieceKind::gem ||
            (piece.kind == PieceKind::blocker && survey.design.pieces[piece.blocker].loose));
  };
  for (const Cell cell : survey.cells)
    if (is_loose(cell) &&
        (is_loose(neighbor(cell, Direction::right)) || is_loose(neighbor(cell, Direction::down))))
      return "no swap lines up " + std::to_string(survey.design.rules.match) +
             " gems of one color. Make the board larger, or free more of its gems.";
  return "no two loose pieces are side by side. Add gems, or remove some locks, blockers or gaps.";
}

std::string why_stuck(const Survey& survey, const Game& deal) {
  const Rules& rules = survey.design.rules;
  if (rules.clear && !deal.matches().empty())
    return "the deal never stops matching. Let the spawners give more colors.";
  const std::string move = rules.groups ? "tap" : "swap";
  if (!rules.shuffle && survey.outlook.playable)
    return "no " + move + R"( is legal, and "rules.no_moves" is "end". Leave a )" + move +
           ", or allow shuffles.";
  return why_no_move(survey, deal);
}

}  // namespace

void check_dealt_goal(Survey& survey, const Goal& goal) {
  if (goal.count) {
    check_left(survey, goal);
  } else {
    check_met(survey, goal);
  }
}

void check_first_position(Survey& survey) {
  const auto stuck = std::ranges::count(survey.deals, Status::stuck, &Game::status);
  if (stuck == 0) return;
  const Game& example = *std::ranges::find(survey.deals, Status::stuck, &Game::status);
  const std::string start = survey.outlook.playable ? in_deals(survey, stuck) + "the" : "Every";
  survey.warn("grid",
              start + " game is stuck before its first move: " + why_stuck(survey, example));
}

}  // namespace tercet::engine::checks
