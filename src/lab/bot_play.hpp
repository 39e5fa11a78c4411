// The part of bot_games.hpp that is compiled for each width.
#pragma once

#include "lab/bot_games.hpp"
#include "lab/candidates.hpp"

namespace tercet::lab {

template <int Words>
struct BotPlay {
  explicit BotPlay(const engine::Layout<Words>& level) : layout(level) {}

  // `level` is the one that owns the layout.
  void play_games(const Level& level, const PlaytestOptions& options,
                  const GameSource& source) const;
  BotGame record_game(const Level& level, const PlaytestOptions& options, std::uint64_t game) const;

  engine::Action choose(engine::Position<Words>& board, Bot bot, engine::Random random,
                        int simulations) const;
  ShortList deliberate(engine::Position<Words>& board, Bot bot, engine::Random random,
                       int simulations) const;

  const engine::Layout<Words>& layout;
};

}  // namespace tercet::lab
