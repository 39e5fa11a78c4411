// What a bot must not know about a position is made up before it tries moves there.
#pragma once

#include <cstdint>
#include <numeric>

#include "rules/board/layout.hpp"

namespace tercet::lab {

template <int Words>
TERCET_NOINLINE void guess_hidden(const engine::Layout<Words>& level,
                                  engine::Position<Words>& board, engine::Random& random) {
  const auto& odds = level.design.colors;
  const int total = std::reduce(odds.begin(), odds.end());
  for (const engine::Slot slot : board.objects.hidden & board.colored) {
    int color = 0;
    for (int ticket = random.below(total); ticket >= odds[color]; ++color) ticket -= odds[color];
    board.paint(engine::Bits<Words>::of(slot), color);
  }
}

// Gives it other refills, empty queues, other hidden colors, and so many moves. Returns the bot's
// generator for that future.
template <int Words>
TERCET_INLINE engine::Random imagine(const engine::Layout<Words>& level,
                                     engine::Position<Words>& board, std::uint64_t future,
                                     int moves) {
  board.seed(future);
  board.queue_place.fill(max_queue);
  board.moves_left = moves;
  engine::Random random(future, engine::Stream::bot);
  if constexpr (Words >= engine::rulebook_words)
    if (board.objects.hidden.any()) guess_hidden(level, board, random);
  return random;
}

}  // namespace tercet::lab
