// Pieces that wait for a color which the level does not deal.
#include <string>
#include <vector>

#include "rules/checks/causes.hpp"
#include "rules/checks/survey.hpp"
#include "rules/level_check.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace checks {
namespace {

using wording::quote;

// The colors that a row cannot do without, and the trait that says so.
struct Wish {
  const char* trait;
  const char* verb;
  Kinds colors;
};

// `needed` are those that its tokens need. Of the colors in `damaged_by`, any one will do.
std::vector<Wish> unmet_wishes(const Blocker& row, const LevelDesign& design, Kinds needed,
                               Kinds matched, Kinds cleared) {
  std::vector<Wish> wishes{{"needs", " needs ", needed & ~matched}};
  if (const Kinds colors = colors_that_damage(row); row.needs.empty() && row.kind != Tier::floor)
    wishes.push_back(
        {"damaged_by", " is damaged by matches of ", colors.only_if(!(colors & matched))});
  const Subject drain = row.drained_by.empty() ? Subject{} : *parse_subject(row.drained_by, design);
  if (drain.kind == Subject::Kind::color)
    wishes.push_back({"drained_by", " is drained by ", kinds::of_mark(drain.index) & ~cleared});
  std::erase_if(wishes, [](const Wish& wish) { return !wish.colors; });
  return wishes;
}

Problem problem_of(const Blocker& row, const Wish& wish, const std::string& rest) {
  std::string colors = list_colors(wish.colors);
  // It needs all of them.
  if (const auto at = colors.rfind(" or "); at != std::string::npos && !row.needs.empty())
    colors.replace(at, 4, " and ");
  return {quote(row.name) + wish.verb + colors + rest, "pieces." + row.name + '.' + wish.trait};
}

const char* what_blasts_do(const Survey& survey, int row) {
  const Kinds own = kinds::of_blocker(row);
  if (!(own & survey.sorts.blastable)) return "Blasts do not damage it.";
  const bool is_worn = survey.outlook.rows[row].blasted ||
                       (survey.outlook.anywhere(&CellOutlook::removed) & own & survey.sorts.floors);
  return is_worn ? "Blasts could still take its layers." : "No blast can reach it either.";
}

}  // namespace

void check_needed_colors(Survey& survey) {
  const LevelDesign& design = survey.design;
  const Outlook& outlook = survey.outlook;
  const Kinds dealt = dealt_colors(design);
  const Kinds cleared = dealt | (outlook.anywhere(&CellOutlook::removed) & kinds::colors);
  const Kinds matched = dealt | outlook.anywhere(&CellOutlook::matches) |
                        cleared.only_if(outlook.powers.blasts_as_match);
  std::vector<Kinds> needed(design.pieces.size());
  for (const Piece token : tokens_in(design, survey.table))
    if (token.kind == PieceKind::blocker) needed[token.blocker] |= colors_needed(token, design);

  for (const int index : each_bit(survey.held.rows)) {
    const Blocker& row = design.pieces[index];
    for (const Wish& wish : unmet_wishes(row, design, needed[index], matched, cleared))
      survey.warnings.push_back(problem_of(
          row, wish,
          std::string(", which the level never deals") +
              (wish.colors & survey.held ? ", and those that it holds cannot do that. " : ". ") +
              what_blasts_do(survey, index) + R"( Change the piece, or add to "colors".)"));
  }
}

}  // namespace checks

std::vector<Problem> find_undealt_colors(const LevelDesign& rulebook) {
  std::vector<Problem> warnings;
  // Each level chooses the colors of a rulebook that has none of its own.
  if (rulebook.colors == LevelDesign{}.colors) return warnings;
  const checks::Kinds dealt = checks::dealt_colors(rulebook);
  for (const Blocker& row : rulebook.pieces)
    for (const auto& wish :
         checks::unmet_wishes(row, rulebook, checks::kinds::of(row.needs), dealt, dealt))
      warnings.push_back(
          checks::problem_of(row, wish,
                             std::string(R"(, which this rulebook's "colors" leave out. )") +
                                 (row.damaged_by_blast ? "Blasts could still take its layers."
                                                       : "Blasts do not damage it.") +
                                 R"( Add to "colors", here or in each level that has the piece.)"));
  return warnings;
}

}  // namespace tercet::engine
