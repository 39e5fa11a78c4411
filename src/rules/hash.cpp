// The hash of a position, as docs/determinism.md defines it.
#include <algorithm>
#include <string>
#include <string_view>

#include "rules/access.hpp"
#include "tercet/game.hpp"
#include "tercet/notation.hpp"

namespace tercet {
namespace {

std::string cell_text(const Game& game, Cell cell) {
  const LevelDesign& design = game.level().design();
  std::string text = to_text(game.piece(cell), design);
  if (const int layers = game.jelly(cell); layers > 0)
    text += {'~', static_cast<char>('0' + layers)};
  if (const int layers = game.locks(cell); layers > 0)
    text += {'=', static_cast<char>('0' + layers)};
  if (const Piece top = game.cover(cell); top != Piece{}) text += '^' + to_text(top, design);
  if (const Piece bottom = game.floor(cell); bottom != Piece{})
    text += '/' + to_text(bottom, design);
  return text;
}

}  // namespace

std::uint64_t Game::hash() const {
  std::uint64_t hash = 0xcbf29ce484222325;
  const auto add = [&hash](std::string_view text) {
    for (const char letter : text)
      hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  };
  const auto add_word = [&add](std::string_view word) {
    add(word);
    add(" ");
  };

  const LevelDesign& design = level_.design();
  for (int row = 0; row < design.height; ++row) {
    for (Cell cell{0, row}; cell.column < design.width; ++cell.column)
      add_word(cell_text(*this, cell));
    add("\n");
  }
  add_word(std::to_string(score()));
  add_word(moves_left() ? std::to_string(*moves_left()) : "-");
  const engine::Tables& tables = engine::Access::tables(level_);
  const std::vector<std::int64_t> remaining = goals();
  for (const int goal : tables.goals_by_name) add_word(std::to_string(remaining[goal]));
  add_word(name(status()));
  add_word(name(end_reason()));
  for (const std::int64_t counter : counters()) add_word(std::to_string(counter));
  engine::Access::visit(*this, [&](const auto& /*layout*/, const auto& board) {
    if (tables.specials.counts_moves) add_word(std::to_string(board.moves_spent));
    for (const int digit : engine::each_bit(tables.queues_digits ? tables.digits : 0))
      add_word(to_text(Piece::gem(board.digit_colors[digit]), design));
    for (std::size_t index = 0; index < design.budget.size(); ++index)
      add_word(std::to_string(board.budget_left[index]));
    for (const engine::Lottery& lottery : tables.lotteries)
      for (const engine::Lottery::Cooldown& cooldown : lottery.cooldowns)
        add_word(std::to_string(
            std::max<std::int64_t>(board.ready_at[cooldown.place] - board.moves_spent, 0)));
  });
  return hash;
}

}  // namespace tercet
