// `tercet run`: plays moves, and shows the position that they lead to.
#include <fmt/core.h>

#include <memory>

#include <algorithm>

#include "arguments/moves.hpp"
#include "arguments/options.hpp"
#include "command.hpp"
#include "format/game_json.hpp"
#include "format/recorded_game.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "output/guard.hpp"
#include "printable.hpp"
#include "printing/board_view.hpp"
#include "printing/json.hpp"
#include "printing/reasons.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

struct RunArguments {
  std::string level;
  std::vector<std::string> moves;
  std::uint64_t seed = 0;
  std::optional<std::string> save;
  bool force = false;
};

// Whether it was done before Ctrl-C. The replay is of all the moves, or is not written.
bool save_replay(const Output& output, const Level& level, std::uint64_t seed,
                 const std::vector<Move>& moves) {
  const auto text = finish_in_time([=] { return format::replay_text(level, seed, moves); });
  if (text) output.write(value_of(*text, output.path));
  return text.has_value();
}

// The turns come first and one at a time, since their events are too many to keep.
// Returns whether every move was played.
bool print_run_json(format::RecordedGame& recorded, std::span<const Move> moves, bool unsaved) {
  std::size_t played = 0;
  fmt::print(R"({{"turns":[)");
  for (; played < moves.size() && !interrupted(); ++played) {
    const Move& move = moves[played];
    fmt::print("{}", played == 0 ? "" : ",");
    std::fputs(format::turn_text(move, recorded.play(move), recorded.game().level()).c_str(),
               stdout);
  }
  Json rest = format::position_json(recorded);
  rest.add("interrupted", unsaved || played < moves.size());
  fmt::print("],{}\n", format::print_compact(rest).substr(1));
  return played == moves.size();
}

std::string summarize(const Turn& turn, const Level& level) {
  if (!turn.accepted()) return fmt::format("refused: {}", explain(turn.refusal));
  std::string summary =
      turn.cleared == 0 && turn.points == 0
          ? "nothing cleared"
          : fmt::format("{} in {}, {}", counted(turn.cleared, "gem"), counted(turn.steps, "step"),
                        counted(turn.points, "point"));
  for (const Event& event : turn.events)
    if (event.kind == EventKind::create && event.piece.kind == PieceKind::gem &&
        !event.cells.empty())
      summary += fmt::format("; made {} on {}", to_text(event.piece, level), to_text(event.cell));
  if (std::ranges::count(turn.events, EventKind::shuffle, &Event::kind) > 0)
    summary += "; shuffled";
  return summary;
}

template <class Item>
void print_list(std::string_view heading, const std::vector<Item>& items, std::size_t per_line) {
  fmt::print("{:<8}{}", heading, items.empty() ? "none" : "");
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) fmt::print("{}", i % per_line == 0 ? "\n        " : " ");
    fmt::print("{}", to_text(items[i]));
  }
  fmt::print("\n");
}

void print_choices(const Game& game) {
  const LevelDesign& design = game.level().design();
  if (!design.rules.groups) print_list("Legal", game.legal_swaps(), 10);
  if (const std::vector<Cell> taps = game.legal_taps(); design.rules.groups || !taps.empty())
    print_list("Taps", taps, 20);
  std::string boosters;
  for (const rulebook::Booster& booster : design.boosters) boosters += ' ' + booster.name;
  if (!boosters.empty()) fmt::print("Use    {}\n", boosters);
}

void print_position(const Game& game) {
  const LevelDesign& design = game.level().design();
  print_board(game);
  if (const std::vector<Match> matches = game.matches(); !matches.empty()) {
    fmt::print("\nMatches\n");
    print_matches(matches);
  }
  fmt::print("\nStatus  {}{}\n", name(game.status()), explain(game.end_reason()));
  fmt::print("Score   {}{}\n", grouped(game.score()),
             design.stars ? ", " + counted(game.stars(), "star") : "");
  if (const auto left = game.moves_left()) fmt::print("Moves   {} left\n", *left);
  const std::vector<std::int64_t> goals = game.goals();
  for (std::size_t i = 0; i < goals.size(); ++i)
    fmt::print("Goal    {}: {}\n", to_text(design.goals[i].subject, design),
               goals[i] == 0 ? "met" : fmt::format("{} to go", goals[i]));
  const std::vector<std::string> counters = design.counters();
  for (std::size_t i = 0; i < counters.size(); ++i)
    fmt::print("Counter {}: {}\n", counters[i], grouped(game.counters()[i]));
  std::vector<Swap> fences;
  fences.reserve(design.fences.size());
  for (const Fence fence : design.fences) fences.push_back({fence.one, fence.other});
  if (!fences.empty()) print_list("Fences", fences, 10);
  print_choices(game);
  fmt::print("Hash    {}\n", format::hash_text(game.hash()));
}

// Returns whether every move was played.
bool print_run(format::RecordedGame& recorded, std::span<const Move> moves) {
  const Level level = recorded.game().level();
  std::size_t played = 0;
  for (; played < moves.size() && !interrupted(); ++played)
    fmt::print("{:>3}. {}  {}\n", played + 1, to_text(moves[played], level),
               summarize(recorded.play(moves[played]), level));
  if (played > 0) fmt::print("\n");
  print_position(recorded.game());
  if (played < moves.size())
    fmt::print("Interrupted after {} of {}.\n", grouped(played), counted(moves.size(), "move"));
  return played == moves.size();
}

ExitStatus run_moves(const RunArguments& arguments, Audience audience) {
  std::vector<std::string> inputs{arguments.level};
  const Level level = load_level(arguments.level, &inputs);
  const std::vector<Move> moves = parse_moves(arguments.moves, level.design());
  std::optional<Output> output;
  if (arguments.save)
    output =
        OutputGuard(inputs, audience, arguments.force).claim(*arguments.save, FileKind::replay);

  catch_interrupt();
  const bool unsaved = output && !save_replay(*output, level, arguments.seed, moves);
  format::RecordedGame recorded(level, arguments.seed);
  bool all_played = false;
  if (audience == Audience::programs) {
    all_played = print_run_json(recorded, moves, unsaved);
  } else {
    fmt::print("{}, seed {}\n\n", printable(title(level, arguments.level)), arguments.seed);
    all_played = print_run(recorded, moves);
    if (output) fmt::print("{} {}\n", unsaved ? "Did not write" : "Saved  ", output->label());
  }
  return all_played && !unsaved ? ExitStatus::ok : ExitStatus::interrupted;
}

}  // namespace

Command run_command() {
  const auto arguments = std::make_shared<RunArguments>();
  return {
      .name = "run",
      .summary = "Play moves, and show the position after them",
      .footer =
          "Moves: c4-d4  tap:c4  hammer:c4  switch:c4-d4  'place:c4:r*'  use:BOOSTER:c4\n"
          "       shuffle  moves:+5  timeout\n"
          "Example: tercet run levels/classic.json c4-d4 --seed 7 --save game.json",
      .options = {required(file_option("level", arguments->level, "A level file")),
                  list_option("moves", "MOVE", arguments->moves,
                              "With none, shows the deal and its legal moves"),
                  seed_option(arguments->seed, "Decides the deal and the refills (default 0)"),
                  file_option("--save", arguments->save, "Write the game's replay to this file"),
                  force_option(arguments->force)},
      .run = [arguments](Audience audience) { return run_moves(*arguments, audience); }};
}

}  // namespace tercet::cli
