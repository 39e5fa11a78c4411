#include "lab/bot_games.hpp"

#include <variant>

#include "lab/bot_play.hpp"
#include "rules/access.hpp"

namespace tercet {

BotGame bot_game(const Level& level, const PlaytestOptions& options, std::uint64_t game) {
  return std::visit(
      [&](const auto& layout) { return lab::BotPlay(layout).record_game(level, options, game); },
      engine::Access::compiled(level).layout);
}

namespace lab {

void play_games(const Level& level, const PlaytestOptions& options, const GameSource& source) {
  std::visit([&](const auto& layout) { BotPlay(layout).play_games(level, options, source); },
             engine::Access::compiled(level).layout);
}

std::optional<Move> choose_move(Game game, Bot bot, std::uint64_t seed, int simulations) {
  if (game.status() != Status::playing) return std::nullopt;
  const engine::Random random(seed, engine::Stream::bot);
  return engine::Access::visit(game, [&](const auto& layout, auto& board) {
    return board.legal.move_of(BotPlay(layout).choose(board, bot, random, simulations));
  });
}

std::vector<Move> deliberated_moves(Game game, Bot bot, std::uint64_t seed, int simulations) {
  const engine::Random random(seed, engine::Stream::bot);
  std::vector<Move> moves;
  engine::Access::visit(game, [&](const auto& layout, auto& board) {
    const ShortList list = BotPlay(layout).deliberate(board, bot, random, simulations);
    for (int i = 0; i < list.size; ++i)
      moves.push_back(board.legal.move_of(list.entries[i].action));
  });
  return moves;
}

}  // namespace lab
}  // namespace tercet
