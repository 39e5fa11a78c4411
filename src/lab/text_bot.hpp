// A playtest whose bot is a function in another language, which gives its moves as text.
#pragma once

#include <functional>
#include <string>

#include "format/recorded_game.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

// Plays on the calling thread alone. It stops and fails at the first text that is no legal swap or
// tap, so a function that has failed by itself can give an empty one.
inline Result<PlaytestResult> playtest_text_bot(
    const Level& level, PlaytestOptions options,
    const std::function<std::string(const Game& game)>& choose) {
  std::string text;
  options.threads = 1;
  options.choose = [&](const Game& game) {
    text = choose(game);
    const Result<Move> move = format::parse_move_on(text, level.design());
    return move ? *move : Move::add_moves(1);  // That spends no turn, and so is refused.
  };
  PlaytestResult result = playtest(level, options);
  if (!result.refused) return result;

  const std::string chose =
      "In game " + std::to_string(result.refused->game) + ", the bot chose " + wording::quote(text);
  const Result<Move> move = format::parse_move_on(text, level.design());
  if (!move) return Problem{chose + ". " + move.problems()[0].message};
  if (!move->spends_turn()) return Problem{chose + ", but it must give a swap or a tap."};
  return Problem{chose + ", which is refused: " + std::string(name(result.refused->refusal)) + "."};
}

}  // namespace tercet::lab
