#include "rules/checks/survey.hpp"

#include <utility>

#include "rules/checks/causes.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {

Survey::Survey(const Level& level, const Lanes& level_lanes)
    : design(level.design()),
      lanes(level_lanes),
      table(design),
      sorts(design),
      outlook(find_outlook(design, lanes, table)),
      held(outlook.anywhere(&CellOutlook::holds)),
      ledger(design, lanes, table, outlook) {
  for (const Cell cell : design.cells())
    if (piece(cell).kind != PieceKind::gap) cells.push_back(cell);
  leaving_kin = always_leaving_kin(*this);
  constexpr std::uint64_t sample_deals = 12;
  deals.reserve(sample_deals);
  for (std::uint64_t seed = 0; seed < sample_deals; ++seed) deals.emplace_back(level, seed);
}

void Survey::warn(std::string key, std::string message, std::optional<Cell> cell) {
  warnings.push_back({std::move(message), std::move(key), cell});
}

void Survey::warn(const Goal& goal, std::string message, std::optional<Cell> cell) {
  warn("goals." + to_text(goal.subject, design), std::move(message), cell);
}

bool Survey::refute(const Goal& goal, const std::string& cause, std::optional<Cell> cell) {
  warn(goal, "This goal is out of reach: " + cause, cell);
  return true;
}

Kinds Survey::goods(Subject subject) const {
  if (subject.kind == Subject::Kind::jelly) return kinds::jelly;
  return subject.kind == Subject::Kind::lock ? kinds::lock : kinds(subject);
}

const Blocker* Survey::blocker(Subject subject) const {
  return subject.kind == Subject::Kind::blocker ? &design.pieces[subject.index] : nullptr;
}

std::string Survey::named(Subject subject) const {
  return wording::quote(to_text(subject, design));
}

std::string Survey::named(Piece token) const { return wording::quote(to_text(token, design)); }

std::string list_cells(const std::vector<Cell>& cells) {
  constexpr std::size_t most_named = 12;
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(to_text(cell));
  if (names.size() > most_named) {
    names.resize(most_named);
    names.back() = std::to_string(cells.size() - most_named + 1) + " more cells";
  }
  return wording::one_of(names);
}

}  // namespace tercet::engine::checks
