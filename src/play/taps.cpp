#include "play/taps.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "play/things.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

/// Whether a name in a combination's `of` stands for the special.
bool fits(const std::string& word, Special special, const LevelDesign& design) {
  if (const int own = own_index(special); own >= 0 && !design.specials[own].combines) return false;
  return word == "any" || answers_to(Piece::gem(Color::none, special), word, design);
}

}  // namespace

bool has_taps(const LevelDesign& design) {
  return design.rules.groups || std::ranges::any_of(design.specials, [](const auto& special) {
           return special.fired_by.tap;
         });
}

bool invites_tap(Piece piece, const Level& level) {
  const LevelDesign& design = level.design();
  if (design.rules.groups) return piece.kind == PieceKind::gem || piece.kind == PieceKind::blocker;
  const int own = own_index(piece.special);
  return own >= 0 && design.specials[own].fired_by.tap;
}

std::optional<TapGroup> group_at(Cell cell, const Game& game) {
  for (TapGroup& group : game.groups()) {
    if (std::ranges::count(group.cells, cell) == 0) continue;
    // A special that fires on a tap may belong to a group, but does not take it.
    const int own = own_index(game.piece(cell).special);
    if (own >= 0 && game.level().design().specials[own].fired_by.tap) break;
    return std::move(group);
  }
  return std::nullopt;
}

GroupMarks group_marks(const Game& game, const Tracker& tracker) {
  GroupMarks marks;
  for (const TapGroup& group : game.groups()) {
    if (group.makes.empty()) continue;
    for (const Cell cell : group.cells) {
      if (game.piece(cell).special == Special::none) marks[tracker.id(cell)] = group.makes;
    }
  }
  return marks;
}

std::vector<Cell> partners_of(Cell cell, const Game& game) {
  const LevelDesign& design = game.level().design();
  const Special tapped = game.piece(cell).special;
  const int own = own_index(tapped);
  if (!design.rules.groups || own < 0 || !design.specials[own].fired_by.tap || is_held(cell, game))
    return {};
  std::vector<Cell> partners;
  for (const Direction way : {Direction::up, Direction::left, Direction::right, Direction::down}) {
    const Cell beside = neighbor(cell, way);
    const Special other = game.piece(beside).special;
    if (other == Special::none || is_held(beside, game) || engine::is_fenced(cell, beside, design))
      continue;
    if (std::ranges::any_of(design.combinations, [&](const rulebook::Combination& entry) {
          return (fits(entry.own, tapped, design) && fits(entry.partner, other, design)) ||
                 (fits(entry.own, other, design) && fits(entry.partner, tapped, design));
        }))
      partners.push_back(beside);
  }
  return partners;
}

std::vector<Cell> cells_covered_by(const Move& booster, Game game) {
  Tracker tracker(game);
  std::set<Cell> cells;
  for (const Event& event : game.play(booster, tracker).events) {
    if (event.step > 1 || event.kind == EventKind::fire || event.shape == Shape::flight) break;
    if (event.kind == EventKind::blast) cells.insert(event.cells.begin(), event.cells.end());
  }
  return {cells.begin(), cells.end()};
}

}  // namespace tercet::play
