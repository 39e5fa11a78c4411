#include "play/draw/still.hpp"

#include <algorithm>

#include "play/draw/fixtures.hpp"
#include "play/draw/piece.hpp"
#include "play/things.hpp"

namespace tercet::play {

void draw_still(DrawList& list, const BoardLayout& board, const Game& game) {
  const LevelDesign& design = game.level().design();
  const std::vector<Cell> cells = design.cells();
  const auto is_out_of_sight = [&](Cell corner) {
    return std::ranges::all_of(cells_of(game.piece(corner), corner, design),
                               [&](Cell cell) { return is_hidden(cell, game); });
  };
  draw_belts(list, board, design, 0);
  for (const Cell cell : cells) draw_placed(list, game.floor(cell), design, board.box(cell));
  for (const Cell cell : cells) {
    if (game.jelly(cell) > 0) draw_jelly(list, game.jelly(cell), board.box(cell));
  }
  draw_flow(list, board, design, 0);
  for (const Cell cell : cells) {
    if (!is_out_of_sight(cell)) draw_placed(list, game.piece(cell), design, board.box(cell));
    if (game.locks(cell) > 0) draw_lock(list, game.locks(cell), board.box(cell));
  }
  for (const Cell cell : cells) draw_placed(list, game.cover(cell), design, board.box(cell));
  for (const Cell cell : cells) {
    if (is_out_of_sight(cell)) draw_hidden_fuse(list, game.piece(cell), board.box(cell));
  }
  draw_gates(list, board, game.level());
}

}  // namespace tercet::play
