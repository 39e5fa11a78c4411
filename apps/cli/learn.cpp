// `tercet learn`: fits a bot file to the moves in replays.
#include <fmt/core.h>

#include <filesystem>
#include <memory>

#include "arguments/options.hpp"
#include "arguments/replay_files.hpp"
#include "command.hpp"
#include "files.hpp"
#include "interrupt.hpp"
#include "lab/experiment_json.hpp"
#include "output/guard.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/progress.hpp"
#include "printing/table.hpp"
#include "report.hpp"
#include "results/words.hpp"

namespace tercet::cli {
namespace {

struct LearnArguments {
  std::vector<std::string> paths;
  std::optional<std::string> output;
  bool force = false;
};

void print_learned(const lab::LearnedBot& learned) {
  fmt::print("Fitted to {} of {}.\n", counted(learned.moves, "move"),
             counted(learned.games, "game"));
  if (learned.games_over_limit > 0)
    fmt::print("That is as many as it takes, so {} were not read.\n",
               counted(learned.games_over_limit, "later game"));
  Table weights("<><");
  weights.add({"overlooks", percent(learned.bot.overlooks, 0), "of the swaps"});
  weights.add(
      {"misjudges", std::to_string(learned.bot.misjudges), "where a useful move is worth 100"});
  for (const auto& [weight, member] : lab::named_weights)
    weights.add({std::string(weight), fmt::format("{:.2f}", learned.bot.weights.*member),
                 std::ranges::count(learned.unseen, weight) > 0
                     ? "as the casual bot has it, since the games do not show it"
                     : ""});
  fmt::print("\n");
  weights.print("  ");
  if (learned.held_out_moves == 0) return;

  fmt::print("\nHow often its first choice is the player's move, in {} of {}:\n",
             counted(learned.held_out_moves, "move"),
             counted(learned.held_out_games, "held-out game"));
  fmt::print("  {:>6}  {}, the fitted bot\n", percent(learned.agreement),
             printable(learned.bot.name));
  for (const auto& [bot, share] : learned.built_in)
    fmt::print("  {:>6}  {}\n", percent(share), bot);
}

// An earlier run may have left its bot in the folder, which is then no input.
std::vector<std::string> inputs_of(const std::vector<ReplayFile>& files,
                                   const std::string& output) {
  std::vector<std::string> inputs;
  for (const auto& [path, was_named] : files)
    if (was_named || !is_same_file(path, output) || identify_file(path).kind != FileKind::bot)
      inputs.push_back(path);
  return inputs;
}

std::string closing_words(bool stopped, const std::optional<Output>& output) {
  if (stopped) return "Interrupted, so the fit is unfinished. Nothing was written.";
  return output ? "Wrote " + output->label()
                : "Nothing was written. Add --output FILE to keep the bot.";
}

ExitStatus learn_bot(const LearnArguments& arguments, Audience audience) {
  const std::vector<ReplayFile> files = find_replay_files(arguments.paths);
  std::optional<Output> output;
  if (arguments.output) {
    const std::vector<std::string> inputs = inputs_of(files, *arguments.output);
    output = OutputGuard(inputs, audience, arguments.force).claim(*arguments.output, FileKind::bot);
  }
  const std::string name = output && !output->stream
                               ? shortened(std::filesystem::path(output->path).stem().string())
                               : "learned";

  catch_interrupt();
  lab::Learner learner;
  const std::vector<Finding> passed_over =
      read_games(files, [&](const Replay& replay) { return learner.add(replay); });
  print_findings(stderr, passed_over, "warning");
  const Result<lab::LearnedBot> fitted = [&] {
    ProgressLine line;
    return learner.learn(name, [&](double share) {
      line.show(fmt::format("Fitting and testing: {}", percent(share, 0)));
      return !interrupted();
    });
  }();
  const lab::LearnedBot learned =
      !fitted && interrupted() ? lab::LearnedBot{.stopped = true} : value_of(fitted, "");
  const bool saves = output && !learned.stopped;
  if (saves) output->write(write_bot(learned.bot));

  if (audience == Audience::programs) {
    Json json = Json::object();
    lab::add_learned_bot(json, learned);
    json.add("output", saves ? Json(output->path) : Json());
    json.add("passed_over", findings_json(passed_over));
    print_json(json);
  } else {
    if (fitted) print_learned(learned);
    fmt::print("\n{}\n", closing_words(learned.stopped, output));
  }
  return learned.stopped ? ExitStatus::interrupted : ExitStatus::ok;
}

}  // namespace

Command learn_command() {
  const auto arguments = std::make_shared<LearnArguments>();
  return {.name = "learn",
          .summary = "Fit a bot file to the moves in players' replays",
          .footer = "Example: tercet learn replays --output testers.json",
          .options = {required(list_option("replays", "PATH", arguments->paths,
                                           "Replays, players' exports, or folders of them")),
                      file_option("--output", arguments->output, "Write the bot to this file"),
                      force_option(arguments->force)},
          .run = [arguments](Audience audience) { return learn_bot(*arguments, audience); }};
}

}  // namespace tercet::cli
