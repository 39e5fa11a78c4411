#include "model/board.hpp"
#include "model/random_play.hpp"

namespace tercet::model {
namespace {

// Now and then just off the board.
Cell any_cell(Dice& dice, const Level& level) {
  const int margin = dice.percent(10) ? 1 : 0;
  return {dice.between(-margin, level.width() - 1 + margin),
          dice.between(-margin, level.height() - 1 + margin)};
}

Swap any_swap(Dice& dice, const Level& level) {
  const Cell from = any_cell(dice, level);
  return {from, dice.percent(85) ? dice.one_of(neighbors(from)) : any_cell(dice, level)};
}

Move unusual_move(Dice& dice, const Level& level) {
  switch (dice.between(0, 7)) {
    case 0: return Move::hammer(any_cell(dice, level));
    case 1: return Move::free_swap(any_swap(dice, level));
    case 2:
    case 3: {
      const Piece piece = dice.percent(3) ? Piece::gap() : random_piece(dice, level.design());
      return Move::place(any_cell(dice, level), piece);
    }
    case 4: return Move::shuffle();
    case 5:
      if (dice.percent(15)) return Move::timeout();
      return Move::add_moves(dice.one_of(std::array{-1, 0, 1, 2, 5, 999, 1000}));
    default: return Move::swap(any_swap(dice, level));
  }
}

}  // namespace

Move random_move(Dice& dice, const Game& game) {
  if (game.status() != Status::playing && dice.percent(50)) return Move::add_moves(3);
  const std::vector<Swap> swaps = game.legal_swaps();
  if (swaps.empty() || dice.percent(20)) return unusual_move(dice, game.level());
  const Swap swap = dice.one_of(swaps);
  return Move::swap(dice.percent(50) ? swap : Swap{swap.to, swap.from});
}

}  // namespace tercet::model
