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

// A tap or a booster that may well be refused, or a digit, which no booster places.
Move unusual_rulebook_move(Dice& dice, const Level& level) {
  const Cell cell = any_cell(dice, level);
  const int boosters = static_cast<int>(level.design().boosters.size());
  if (boosters > 0 && dice.percent(75)) return Move::use(dice.between(0, boosters - 1), cell);
  if (dice.percent(10)) return Move::use(dice.percent(50) ? -1 : boosters, cell);
  if (dice.percent(95)) return Move::tap(cell);
  return Move::place(cell, {.kind = PieceKind::gem, .color = Color::random, .digit = 1});
}

// Those of specials and empty cells are few among all, and have most to show.
std::vector<Swap> uncommon_swaps(const Game& game) {
  std::vector<Swap> swaps = game.legal_swaps();
  const auto is_common = [&](Cell cell) {
    return !is_special(game.piece(cell)) && game.piece(cell).kind != PieceKind::empty;
  };
  std::erase_if(swaps, [&](Swap swap) { return is_common(swap.from) && is_common(swap.to); });
  return swaps;
}

Move either_way(Dice& dice, Swap swap) {
  return Move::swap(dice.percent(50) ? swap : Swap{swap.to, swap.from});
}

std::optional<Move> rulebook_move(Dice& dice, const Game& game) {
  const LevelDesign& design = game.level().design();
  if (dice.percent(design.boosters.empty() ? 4 : 15))
    return unusual_rulebook_move(dice, game.level());
  Cells taps = game.legal_taps();
  if (dice.percent(25))
    std::erase_if(taps, [&](Cell cell) { return !is_special(game.piece(cell)); });
  if (!taps.empty() && dice.percent(design.rules.groups ? 90 : 25))
    return Move::tap(dice.one_of(taps));
  const std::vector<Swap> swaps = uncommon_swaps(game);
  if (!swaps.empty() && dice.percent(30)) return either_way(dice, dice.one_of(swaps));
  return std::nullopt;
}

// A booster on a cover or a part of something large, which a cell at random seldom has.
std::optional<Move> booster_on_thing(Dice& dice, const Game& game) {
  Cells cells = game.level().design().cells();
  std::erase_if(cells, [&](Cell cell) {
    return game.piece(cell) != Piece::part() && game.cover(cell) == Piece{};
  });
  if (cells.empty() || !dice.percent(8)) return std::nullopt;
  const Cell cell = dice.one_of(cells);
  if (dice.percent(50)) return Move::hammer(cell);
  return Move::place(cell,
                     dice.percent(3) ? Piece::part() : random_piece(dice, game.level().design()));
}

}  // namespace

Move random_move(Dice& dice, const Game& game) {
  if (game.status() != Status::playing && dice.percent(50)) return Move::add_moves(3);
  if (is_rulebook_level(game.level().design())) {
    if (const std::optional<Move> move = booster_on_thing(dice, game)) return *move;
    if (const std::optional<Move> move = rulebook_move(dice, game)) return *move;
  }
  const std::vector<Swap> swaps = game.legal_swaps();
  if (swaps.empty() || dice.percent(20)) return unusual_move(dice, game.level());
  return either_way(dice, dice.one_of(swaps));
}

}  // namespace tercet::model
