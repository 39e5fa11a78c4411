// `tercet hint`: ranks the legal moves of a position.
#include <fmt/core.h>

#include <memory>

#include "arguments/bot_choice.hpp"
#include "arguments/level_loader.hpp"
#include "arguments/moves.hpp"
#include "arguments/options.hpp"
#include "command.hpp"
#include "level_file.hpp"
#include "printable.hpp"
#include "printing/board_view.hpp"
#include "printing/json.hpp"
#include "printing/reasons.hpp"
#include "tercet/bot.hpp"
#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

struct HintArguments {
  std::string level;
  std::vector<std::string> moves;
  std::vector<std::string> sets;
  BotRequest bot;
  HintOptions options;
};

// A hint for another position than the one that was meant would mislead, so no move may be refused.
Game position_after(const Level& level, const HintArguments& arguments) {
  Game game(level, arguments.options.seed);
  const std::vector<Move> moves = parse_moves(arguments.moves, level.design());
  for (std::size_t i = 0; i < moves.size(); ++i)
    if (const Turn turn = game.play(moves[i]); !turn.accepted())
      throw BadInput{in_file(
          "", {{fmt::format("{} is refused: {}.", to_text(moves[i], level), explain(turn.refusal)),
                fmt::format("move {}", i + 1)}})};
  return game;
}

ExitStatus give_hint(const HintArguments& arguments, Audience audience) {
  const Level level = load_one_level(arguments.level, arguments.sets);
  HintOptions options = arguments.options;
  const AnyBot bot = choose_bots(arguments.bot, {.bots = {{options.bot}}}).bots[0];
  bot.put_into(options);
  const Game game = position_after(level, arguments);
  const std::vector<Move> moves = hint(game, options);

  if (audience == Audience::programs) {
    Json json = naming_json(level, arguments.level);
    json.add("seed", std::to_string(options.seed));
    json.add("bot", bot.name());
    json.add("status", name(game.status()));
    json.add("moves", Json::list_of(moves, [&](const Move& move) { return to_text(move, level); }));
    print_json(json);
    return ExitStatus::ok;
  }
  fmt::print("{}, seed {}\n\n", printable(title(level, arguments.level)), options.seed);
  print_board(game);
  if (moves.empty()) {
    fmt::print("\nThe game has ended{}.\n", explain(game.end_reason()));
  } else {
    fmt::print("\nAs the {} bot sees them, the best first:\n", printable(bot.name()));
  }
  for (std::size_t i = 0; i < moves.size(); ++i)
    fmt::print("{:>3}. {}\n", i + 1, to_text(moves[i], level));
  return ExitStatus::ok;
}

}  // namespace

Command hint_command() {
  const auto arguments = std::make_shared<HintArguments>();
  return {.name = "hint",
          .summary = "Rank the legal moves of a position, as a bot sees them",
          .footer = "Example: tercet hint levels/blockers.json --seed 7 --bot expert",
          .options = {required(file_option("level", arguments->level, "A level file")),
                      list_option("moves", "MOVE", arguments->moves,
                                  "The moves that lead to the position, as for `run`"),
                      seed_option(arguments->options.seed,
                                  "Decides the deal and the refills (default 0)"),
                      bot_option(arguments->bot, "skilled"),
                      simulations_option(arguments->options.simulations),
                      set_option(arguments->sets, false)},
          .run = [arguments](Audience audience) { return give_hint(*arguments, audience); }};
}

}  // namespace tercet::cli
