#include "play/cell_words.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "play/taps.hpp"
#include "play/things.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

/// As in `rack needing green and blue, 2 by 2`.
std::string thing_in_words(const Words& words, Piece piece, const LevelDesign& design) {
  const Blocker& traits = design.pieces[piece.blocker];
  std::string thing = words.name(traits.name);
  if (traits.endless) thing = words("cell.endless", {{"thing", thing}});
  if (traits.needs.empty() && piece.layers > 1)
    thing = words("cell.layers", piece.layers, {{"thing", thing}});
  std::vector<std::string> needs;
  for (const Color color : needs_of(piece, design)) needs.push_back(words.name(name(color)));
  if (!needs.empty())
    thing = words("cell.needing", {{"thing", thing}, {"list", words.list(needs, "list.and")}});

  std::vector parts{thing};
  if (traits.is_large()) {
    parts.push_back(words("cell.size", {{"width", words.number(traits.width)},
                                        {"height", words.number(traits.height)}}));
  }
  if (!traits.drained_by.empty())
    parts.push_back(words("cell.drained_by", {{"thing", words.name(traits.drained_by)}}));
  if (traits.stops_lines) parts.push_back(words("cell.stops_lines"));
  return words.list(parts);
}

std::string piece_in_words(const Words& words, Piece piece, const LevelDesign& design) {
  if (piece.kind == PieceKind::empty) return words("cell.empty");
  if (piece.kind == PieceKind::gap) return words("cell.gap");
  if (piece.kind == PieceKind::blocker) return thing_in_words(words, piece, design);
  std::string special = words.name(name(piece.special, design));
  if (piece.color == Color::none) return special;
  std::string color = words.name(name(piece.color));
  if (piece.special == Special::none) return color;
  const bool is_line = piece.special == Special::row || piece.special == Special::column;
  return words(is_line ? "cell.line_gem" : "cell.special",
               {{"color", color}, {"special", special}});
}

std::string fences_in_words(const Words& words, Cell cell, const LevelDesign& design) {
  std::vector<std::string> sides;
  for (const auto& [way, side] :
       {std::pair(Direction::up, "cell.above"), std::pair(Direction::down, "cell.below"),
        std::pair(Direction::left, "cell.left"), std::pair(Direction::right, "cell.right")}) {
    if (engine::is_fenced(cell, neighbor(cell, way), design)) sides.push_back(words(side));
  }
  return sides.empty() ? "" : words("cell.fenced", {{"list", words.list(sides, "list.and")}});
}

std::string portals_in_words(const Words& words, Cell cell, const LevelDesign& design) {
  std::vector<std::string> parts;
  int pair = 0;
  for (const auto [from, to] : design.portals) {
    const Blank portal{"portal", portal_label(pair++)};
    if (from == cell) parts.push_back(words("cell.portal_in", {portal, {"cell", to_text(to)}}));
    if (to == cell) parts.push_back(words("cell.portal_out", {portal, {"cell", to_text(from)}}));
  }
  return words.list(parts);
}

/// What a tap on the cell would do.
std::string tap_in_words(const Words& words, Cell cell, const Game& game) {
  if (std::ranges::count(game.legal_taps(), cell) == 0) return "";
  const std::optional<TapGroup> group = group_at(cell, game);
  if (!group) return words(partners_of(cell, game).empty() ? "cell.fires" : "cell.combines");
  std::vector<std::string> makes;
  makes.reserve(group->makes.size());
  for (const Special special : group->makes)
    makes.push_back(words.name(name(special, game.level())));
  return words(makes.empty() ? "cell.group" : "cell.group_makes", std::ssize(group->cells),
               {{"list", words.list(makes, "list.or")}});
}

}  // namespace

std::string cell_in_words(Cell cell, const Game& game, const Words& words) {
  const LevelDesign& design = game.level().design();
  const Piece piece = whole_on(cell, Tier::piece, game);
  const Piece cover = whole_on(cell, Tier::cover, game);
  const Piece floor = whole_on(cell, Tier::floor, game);
  std::string seen =
      hides(cover, design) ? words("cell.hidden") : piece_in_words(words, piece, design);
  if (piece.kind == PieceKind::gem && piece.fuse > 0)
    seen = words("cell.fuse", piece.fuse, {{"thing", seen}});

  std::vector parts{to_text(cell), seen};
  if (cover.kind == PieceKind::blocker)
    parts.push_back(words("cell.under", {{"thing", thing_in_words(words, cover, design)}}));
  if (game.locks(cell) > 0) parts.push_back(words("cell.locks", game.locks(cell)));
  if (game.jelly(cell) > 0) parts.push_back(words("cell.jelly", game.jelly(cell)));
  if (floor.kind == PieceKind::blocker)
    parts.push_back(words("cell.on", {{"thing", thing_in_words(words, floor, design)}}));
  parts.insert(parts.end(),
               {fences_in_words(words, cell, design), portals_in_words(words, cell, design),
                tap_in_words(words, cell, game)});
  return words.list(parts);
}

}  // namespace tercet::play
