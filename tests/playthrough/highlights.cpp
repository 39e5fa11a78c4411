#include "playthrough/highlights.hpp"

#include <algorithm>
#include <cstdlib>

#include "tercet/notation.hpp"

namespace tercet::playthrough {
namespace {

// Empty for a plain gem.
std::string noun_for(Piece piece, PieceTable pieces) {
  if (piece.kind == PieceKind::blocker) return pieces[piece.blocker].name;
  if (piece.fuse > 0) return "fuse";
  if (piece.special == Special::row || piece.special == Special::column) return "line";
  return piece.special == Special::none ? "" : std::string(name(piece.special));
}

// Empty for a straight fall downward.
std::string way_of(const Event& fall) {
  const auto takes = [&](Hop hop) {
    return std::ranges::count(fall.path, hop, &Waypoint::hop) > 0;
  };
  if (takes(Hop::portal)) return "portal";
  if (takes(Hop::slide)) return "slide";
  if (fall.to.column < fall.cell.column) return "fall left";
  if (fall.to.column > fall.cell.column) return "fall right";
  return fall.to.row < fall.cell.row ? "fall up" : "";
}

// Empty for the events that any turn has, and for those that another event implies.
std::string highlight_of(const Event& event, PieceTable pieces) {
  std::string kind(name(event.kind));
  const std::string noun = noun_for(event.piece, pieces);
  const auto kind_and = [&](std::string_view detail) { return kind + ' ' + std::string(detail); };
  switch (event.kind) {
    case EventKind::swap:
    case EventKind::moves: return event.cause == Cause::booster ? kind_and("by booster") : "";
    case EventKind::match: return event.shape == Shape::square ? kind_and("square") : "";
    case EventKind::blast: return kind_and(name(event.shape));
    case EventKind::clear:
      return noun.empty() || event.piece.special != Special::none ? "" : kind_and(noun);
    case EventKind::fire:
      return kind_and(noun) + (event.cause == Cause::finale ? " in finale" : "");
    case EventKind::fall: return way_of(event);
    case EventKind::spawn: return noun.empty() ? way_of(event) : kind_and(noun);
    case EventKind::remove: return "";
    case EventKind::end: return kind_and(name(event.reason));
    case EventKind::convey:
    case EventKind::shuffle:
    case EventKind::unlock: return kind;
    default: return noun.empty() ? kind : kind_and(noun);
  }
}

bool reaches(const Event& event, Cell target) {
  if (event.kind != EventKind::match && event.kind != EventKind::blast) return false;
  const int reach = event.kind == EventKind::match ? 1 : 0;
  return std::ranges::any_of(event.cells, [&](Cell cell) {
    return std::abs(cell.column - target.column) + std::abs(cell.row - target.row) == reach;
  });
}

}  // namespace

std::vector<std::string> highlights(const Game& before, const Turn& turn, const Game& after) {
  if (!turn.accepted()) return {"refuse " + std::string(name(turn.refusal))};
  const LevelDesign& design = before.level().design();
  std::vector<std::string> found;
  for (const Event& event : turn.events)
    if (std::string text = highlight_of(event, design.pieces); !text.empty())
      found.push_back(std::move(text));
  for (const Cell cell : design.cells()) {
    const Piece piece = before.piece(cell);
    if (piece.kind != PieceKind::blocker || design.pieces[piece.blocker].loose) continue;
    if (after.piece(cell) == piece &&
        std::ranges::any_of(turn.events, [&](const Event& event) { return reaches(event, cell); }))
      found.push_back("spare " + design.pieces[piece.blocker].name);
  }
  return found;
}

}  // namespace tercet::playthrough
