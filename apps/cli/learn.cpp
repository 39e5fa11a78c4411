// `tercet learn`: fits a bot file to the moves in replays.
#include <fmt/core.h>

#include <filesystem>
#include <memory>
#include <set>

#include "arguments/options.hpp"
#include "command.hpp"
#include "files.hpp"
#include "interrupt.hpp"
#include "lab/experiment_json.hpp"
#include "name_order.hpp"
#include "output/guard.hpp"
#include "printable.hpp"
#include "printing/json.hpp"
#include "printing/progress.hpp"
#include "printing/table.hpp"
#include "report.hpp"
#include "results/words.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

constexpr std::size_t max_replay_files = 100'000;

struct LearnArguments {
  std::vector<std::string> paths;
  std::optional<std::string> output;
  bool force = false;
};

class ReplaySearch {
 public:
  struct File {
    std::string path;
    bool was_named = false;
  };

  void add(const std::string& path, bool was_named) {
    std::error_code missing;  // Reading the file will say so.
    // A game that counted twice could be both fitted and held out.
    if (!seen_.insert(true_path(path)).second) return;
    if (std::filesystem::is_directory(path, missing)) {
      for (const std::string& entry : visible_entries(path)) add(entry, false);
    } else if (was_named || (wording::lowercase(path).ends_with(".json") &&
                             std::filesystem::is_regular_file(path, missing))) {
      files.push_back({path, was_named});
    }
    if (files.size() > max_replay_files)
      refuse("", fmt::format("There are more replays than the limit of {}. Take some of them.",
                             grouped(max_replay_files)));
  }

  std::vector<File> files;

 private:
  std::set<std::string> seen_;
};

// A folder may hold other files too, but a replay in it must be sound.
std::vector<Finding> read_games(const std::vector<ReplaySearch::File>& files,
                                lab::Learner& learner) {
  ProgressLine line;
  std::vector<Finding> passed_over;
  for (std::size_t i = 0; i < files.size() && !interrupted(); ++i) {
    const auto& [path, was_named] = files[i];
    line.show(fmt::format("Reading replay {} of {}", i + 1, files.size()));
    const std::string text = load_text(path, max_replay_bytes);
    Result<Replay> replay = read_replay(text);
    const FileKind kind = replay || was_named ? FileKind::replay : format::identify(text).kind;
    if (kind != FileKind::replay && kind != FileKind::unknown) {
      passed_over.push_back(
          {path, {fmt::format("This is a {}, not a replay, so it was passed over.", noun(kind))}});
    } else if (const auto problem = learner.add(value_of(std::move(replay), path))) {
      throw BadInput{in_file(path, {*problem})};
    }
  }
  return passed_over;
}

void print_learned(const lab::LearnedBot& learned) {
  fmt::print("Fitted to {} of {}.\n", counted(learned.moves, "move"),
             counted(learned.games, "game"));
  if (learned.games_passed_over > 0)
    fmt::print("That is as many as it takes, so {} were not read.\n",
               counted(learned.games_passed_over, "later game"));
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
std::vector<std::string> inputs_of(const ReplaySearch& search, const std::string& output) {
  std::vector<std::string> inputs;
  for (const auto& [path, was_named] : search.files)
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
  ReplaySearch search;
  for (const std::string& path : arguments.paths) search.add(path, true);
  std::optional<Output> output;
  if (arguments.output) {
    const std::vector<std::string> inputs = inputs_of(search, *arguments.output);
    output = OutputGuard(inputs, audience, arguments.force).claim(*arguments.output, FileKind::bot);
  }
  const std::string name = output && !output->stream
                               ? shortened(std::filesystem::path(output->path).stem().string())
                               : "learned";

  catch_interrupt();
  lab::Learner learner;
  const std::vector<Finding> passed_over = read_games(search.files, learner);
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
                                           "Replay files, or folders of them")),
                      file_option("--output", arguments->output, "Write the bot to this file"),
                      force_option(arguments->force)},
          .run = [arguments](Audience audience) { return learn_bot(*arguments, audience); }};
}

}  // namespace tercet::cli
