#include "play/motion/position.hpp"

#include <algorithm>

#include "play/things.hpp"

namespace tercet::play {
namespace {

void set_layers(std::map<Cell, int>& cover, Cell cell, int layers) {
  if (layers > 0) {
    cover[cell] = layers;
  } else {
    cover.erase(cell);
  }
}

}  // namespace

Position Position::of(const Game& game, const Tracker& tracker) {
  Position position{.score = game.score(),
                    .moves_left = game.moves_left(),
                    .goals = game.goals(),
                    .status = game.status(),
                    .reason = game.end_reason()};
  for (const Cell cell : game.level().design().cells()) {
    // The top left cell of a large piece comes first.
    if (const PieceId id = tracker.id(cell)) position.pieces.insert({id, {game.piece(cell), cell}});
    if (game.cover(cell).kind == PieceKind::blocker) position.covers[cell] = game.cover(cell);
    if (game.floor(cell).kind == PieceKind::blocker) position.floors[cell] = game.floor(cell);
    set_layers(position.jelly, cell, game.jelly(cell));
    set_layers(position.locks, cell, game.locks(cell));
  }
  for (const Match& match : game.matches()) position.matches.push_back(match.cells);
  return position;
}

void Position::apply(const Event& event) {
  score += event.points;
  for (const GoalChange& change : event.goals) goals[change.goal] = change.remaining;
  apply_to_covers(event);

  switch (event.kind) {
    case EventKind::swap:
    case EventKind::fall:
    case EventKind::convey:
    case EventKind::shuffle: break_matches(event.cell); [[fallthrough]];
    case EventKind::spawn:
    case EventKind::spread: pieces[event.id] = {event.piece, event.to}; break;
    case EventKind::transform:
    case EventKind::damage:
    case EventKind::create:
    case EventKind::burn: pieces[event.id] = {event.piece, event.cell}; break;
    case EventKind::clear:
    case EventKind::exit:
    case EventKind::remove:
      break_matches(event.cell);
      pieces.erase(event.id);
      break;
    case EventKind::unlock: break_matches(event.cell); break;
    case EventKind::wear:
      if (event.tier != Tier::cover) break;
      break_matches(event.cell);
      for (const Cell cell : event.cells) break_matches(cell);
      break;
    case EventKind::moves:
      moves_left = event.count;
      status = Status::playing;  // Added moves reopen a game.
      reason = EndReason::none;
      break;
    case EventKind::end:
      status = event.status;
      reason = event.reason;
      break;
    default: break;
  }
}

void Position::apply_to_covers(const Event& event) {
  if (event.kind == EventKind::unlock || event.kind == EventKind::lock)
    set_layers(locks, event.cell, event.count);
  if (event.kind == EventKind::jelly) set_layers(jelly, event.cell, event.count);
  if (event.tier == Tier::piece || event.kind == EventKind::strike) return;
  std::map<Cell, Piece>& things = event.tier == Tier::cover ? covers : floors;
  if (event.kind == EventKind::lay || (event.kind == EventKind::wear && event.count > 0)) {
    things[event.cell] = event.piece;
  } else {
    things.erase(event.cell);
  }
}

void Position::break_matches(Cell cell) {
  std::erase_if(matches, [&](const auto& cells) { return std::ranges::count(cells, cell) > 0; });
}

std::set<Cell> Position::matched_cells() const {
  std::set<Cell> cells;
  for (const auto& match : matches) cells.insert(match.begin(), match.end());
  return cells;
}

std::set<Cell> Position::hidden_cells(const LevelDesign& design) const {
  std::set<Cell> cells;
  for (const auto& [corner, cover] : covers) {
    if (!hides(cover, design)) continue;
    for (const Cell cell : cells_of(cover, corner, design)) cells.insert(cell);
  }
  return cells;
}

PieceId Position::id_at(Cell cell) const {
  for (const auto& [id, placed] : pieces) {
    if (placed.cell == cell) return id;
  }
  return 0;
}

}  // namespace tercet::play
