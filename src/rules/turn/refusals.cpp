#include <cstdlib>

#include "rules/level_check.hpp"
#include "rules/turn/moves.hpp"

namespace tercet::engine {
namespace {

template <int Words>
bool exists(const Layout<Words>& level, Cell cell) {
  return level.design.contains(cell) && level.cells.has(Bits<Words>::slot_of(cell));
}

template <int Words>
Refusal refuse_swap(const Layout<Words>& level, const Position<Words>& board, const Move& move) {
  using Cells = Bits<Words>;
  if (level.rules.groups) return Refusal::cannot_swap;
  if (!exists(level, move.cell) || !exists(level, move.to)) return Refusal::no_such_cell;
  if (std::abs(move.cell.column - move.to.column) + std::abs(move.cell.row - move.to.row) != 1)
    return Refusal::not_neighbors;
  if (level.lanes.are_parted(move.cell, move.to)) return Refusal::fenced;
  const Cells both = Cells::of(move.cell) | Cells::of(move.to);
  const int empties = level.rules.swap_empty && move.kind == MoveKind::swap ? 1 : 0;
  if ((both & board.fixed()).any() || count<Portable>(both & ~board.filled) > empties)
    return Refusal::not_loose;
  return move.kind == MoveKind::swap && !board.legal.has(move) ? Refusal::no_match : Refusal::none;
}

// The check that a level gets when it loads, on the board as it would be.
template <int Words>
bool lets_pieces_circle(const Layout<Words>& level, Position<Words> board, const Move& move) {
  using Cells = Bits<Words>;
  const LevelDesign& design = level.design;
  Play<Words> play{level, board};
  place_piece(play, move.cell, move.piece);
  const auto flags = [&](Cells cells) {
    CellFlags set;
    for (const Slot slot : cells) set.set(design.index(Cells::cell_of(slot)));
    return set;
  };
  const bool spreads = board.of_rows(level.traits.spreads & ~level.traits.of(Tier::floor)).any() ||
                       level.effects_fix_cells;
  return level.lanes
      .find_circle(flags(spreads ? level.cells & ~level.conveyors : board.fixed()),
                   flags(board.blockers_of(level.traits.permanent)))
      .has_value();
}

template <int Words>
bool can_place(const Layout<Words>& level, const Position<Words>& board, const Move& move) {
  const Slot slot = Bits<Words>::slot_of(move.cell);
  const Piece piece = move.piece;
  if (piece.kind == PieceKind::gap || !is_valid_piece(piece, level.design) || piece.digit != 0)
    return false;
  if (board.blockers_of(level.traits.permanent).has(slot)) return false;
  if (piece.kind != PieceKind::blocker) return true;
  const Blocker& row = level.design.pieces[piece.blocker];
  if (row.kind != Tier::piece || row.is_large()) return false;
  if (row.loose && row.on == rulebook::Triggers{}) return true;
  if (!row.loose && level.conveyors.has(slot)) return false;
  return (board.cast.features & feature::lanes) == 0 || !lets_pieces_circle(level, board, move);
}

}  // namespace

template <int Words>
Refusal find_refusal(const Layout<Words>& level, const Position<Words>& board, const Move& move) {
  const bool reopens = move.kind == MoveKind::add_moves && board.reason == EndReason::moves;
  if (board.status != Status::playing && !reopens) return Refusal::game_ended;
  switch (move.kind) {
    case MoveKind::swap:
    case MoveKind::free_swap: return refuse_swap(level, board, move);
    case MoveKind::tap:
      if (!exists(level, move.cell)) return Refusal::no_such_cell;
      return board.legal.has(move) ? Refusal::none : Refusal::cannot_tap;
    case MoveKind::hammer: return exists(level, move.cell) ? Refusal::none : Refusal::no_such_cell;
    case MoveKind::use:
      if (static_cast<std::size_t>(move.booster) >= level.specials.boosters.size())
        return Refusal::no_such_booster;
      return exists(level, move.cell) ? Refusal::none : Refusal::no_such_cell;
    case MoveKind::place:
      if (!exists(level, move.cell)) return Refusal::no_such_cell;
      return can_place(level, board, move) ? Refusal::none : Refusal::cannot_place;
    case MoveKind::add_moves: {
      const bool in_range = move.count >= 1 && move.count <= max_added_moves &&
                            board.moves_left + move.count <= max_moves;
      return level.design.moves && in_range ? Refusal::none : Refusal::cannot_add_moves;
    }
    case MoveKind::shuffle:
    case MoveKind::timeout: break;
  }
  return Refusal::none;
}

#define TERCET_INSTANTIATE(Words) \
  template Refusal find_refusal(const Layout<Words>&, const Position<Words>&, const Move&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
