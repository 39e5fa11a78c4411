// The arguments of `tercet`. This is the one file that uses CLI11.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <span>
#include <thread>

#include "commands.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

constexpr std::uint64_t max_seed = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t max_games = 1'000'000'000'000;
constexpr unsigned max_threads = 1024;

// CLI11's own conversion would read 010 as 8, and -1 as the largest number.
template <class Number, class Target>
void add_number(CLI::App& command, const std::string& name, Target& target, Number low, Number high,
                const std::string& help) {
  const auto store = [=, &target](const std::string& text) {
    Number number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || number < low || number > high)
      throw CLI::ValidationError(fmt::format("{} takes a whole number from {} to {}, not {}", name,
                                             low, high, wording::quote(text)));
    target = number;
  };
  command.add_option_function<std::string>(name, store, help)->type_name("N");
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "tercet " TERCET_VERSION, "Print the version and exit");
    add_json_flag(app_);
    app_.require_subcommand(0, 1);
    app_.footer(
        "Run `tercet SUBCOMMAND --help` for its arguments.\n"
        "Exit status: 0 on success, 1 when check or verify says no, 2 for bad input or usage.");
    add_matches();
    add_run();
    add_verify();
    add_check();
    add_playtest();
  }

  ExitStatus run(std::span<char*> arguments, Output output) {
    try {
      app_.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return ExitStatus::ok;
    } catch (const CLI::ParseError& error) {
      refuse("", usage_message(error));
    }
    if (!command_)
      refuse("", "Name a command: " + wording::one_of(names_) + ". See `tercet --help`.");
    return command_(output);
  }

 private:
  using Command = std::function<ExitStatus(Output)>;

  static void add_json_flag(CLI::App& app) {
    app.add_flag("--json")
        ->description("Print one JSON object, for programs")
        ->disable_flag_override();
  }

  std::string usage_message(const CLI::ParseError& error) const {
    const auto chosen = app_.get_subcommands();
    if (!chosen.empty())
      return fmt::format("{}. See `tercet {} --help`.", error.what(), chosen[0]->get_name());
    const auto unknown = app_.remaining();
    if (unknown.empty() || unknown[0].starts_with('-'))
      return fmt::format("{}. See `tercet --help`.", error.what());
    return fmt::format("Unknown command {}. {}", wording::quote(unknown[0]),
                       wording::suggest(unknown[0], names_));
  }

  CLI::App& add_command(const std::string& name, const std::string& summary,
                        const std::string& example, const Command& command) {
    CLI::App& added = *app_.add_subcommand(name, summary);
    added.footer(example);
    added.callback([this, command] { command_ = command; });
    add_json_flag(added);
    names_.push_back(name);
    return added;
  }

  void add_matches() {
    CLI::App& command = add_command("matches", "List the matches of a level's grid as written",
                                    "Example: tercet matches board.json", [this](Output output) {
                                      return matches_command(matches_file_, output);
                                    });
    command.add_option("level", matches_file_, "A level file")->type_name("FILE")->required();
  }

  void add_run() {
    CLI::App& command = add_command(
        "run", "Play moves, and show the position after them",
        "Moves: c4-d4  hammer:c4  switch:c4-d4  'place:c4:r*'  shuffle  moves:+5  timeout\n"
        "Example: tercet run levels/classic.json c4-d4 --seed 7 --save game.json",
        [this](Output output) { return run_command(run_, output); });
    command.add_option("level", run_.level, "A level file")->type_name("FILE")->required();
    command.add_option("moves", run_.moves, "With none, shows the deal and its legal swaps")
        ->type_name("MOVE");
    add_number<std::uint64_t>(command, "--seed", run_.seed, 0, max_seed,
                              "Decides the deal and the refills (default 0)");
    command.add_option("--save", run_.save, "Write the game's replay to this file")
        ->type_name("FILE");
  }

  void add_verify() {
    CLI::App& command = add_command(
        "verify", "Play a replay again, and say whether it gives the recorded result",
        "Example: tercet verify game.json --level levels/classic.json --seed 7 --boosters 0",
        [this](Output output) { return verify_command(verify_, output); });
    command.add_option("replay", verify_.replay, "A replay file")->type_name("FILE")->required();
    command.add_option("--level", verify_.level, "The level that it must be a game of")
        ->type_name("FILE");
    add_number<std::uint64_t>(command, "--seed", verify_.seed, 0, max_seed,
                              "The seed that it must have");
    add_number(command, "--boosters", verify_.boosters, 0, std::numeric_limits<int>::max(),
               "The most boosters that it may use");
  }

  void add_check() {
    CLI::App& command = add_command(
        "check", "List the errors and warnings of levels", "Example: tercet check levels/*.json",
        [this](Output output) { return check_command(check_files_, output); });
    command.add_option("levels", check_files_, "Level files")->type_name("FILE")->required();
  }

  void add_playtest() {
    PlaytestOptions& options = playtest_.options;
    options.threads =
        static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, max_threads));
    CLI::App& command =
        add_command("playtest", "Have a bot play levels many times, to see how hard they are",
                    "Example: tercet playtest levels/*.json --bot random --games 10000",
                    [this](Output output) { return playtest_command(playtest_, output); });
    command.add_option("levels", playtest_.levels, "Level files")->type_name("FILE")->required();
    command.add_option("--bot", playtest_.bot, "Who plays (default random)")
        ->type_name("NAME")
        ->transform(CLI::IsMember({"random"}, CLI::ignore_case));
    add_number<std::uint64_t>(command, "--games", options.games, 1, max_games,
                              fmt::format("Games of each level (default {})", options.games));
    add_number<std::uint64_t>(command, "--seed", options.seed, 0, max_seed,
                              "Decides every game (default 0)");
    add_number<int>(command, "--threads", options.threads, 1, max_threads,
                    "Changes the speed, never the results (default: all cores)");
    add_number(
        command, "--move-cap", options.move_cap, 1, max_moves,
        fmt::format("Where a game without a move limit stops (default {})", options.move_cap));
  }

  CLI::App app_{"Tercet plays, checks and tests match-3 levels.", "tercet"};
  std::vector<std::string> names_;
  Command command_;
  std::string matches_file_;
  std::vector<std::string> check_files_;
  RunArguments run_;
  VerifyArguments verify_;
  PlaytestArguments playtest_;
};

ExitStatus run_program(std::span<char*> arguments) {
  // Looked for here, because arguments that fail to parse still owe their answer as JSON.
  const bool json = std::ranges::any_of(arguments, [](std::string_view argument) {
    return argument.substr(0, argument.find('=')) == "--json";
  });
  try {
    return CommandLine().run(arguments, json ? Output::json : Output::people);
  } catch (const BadInput& bad) {
    for (const Finding& error : bad.errors) fmt::print(stderr, "{}\n", describe(error, "error"));
    Json answer = Json::object();
    answer.add("errors", findings_json(bad.errors));
    if (json) print_json(answer);
    return ExitStatus::bad_input;
  }
}

}  // namespace
}  // namespace tercet::cli

int main(int count, char** arguments) {
  using tercet::cli::ExitStatus;
  try {
    const ExitStatus status =
        tercet::cli::run_program({arguments, static_cast<std::size_t>(count)});
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "Cannot write the output");
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tercet: error: %s.\n", error.what());
    return static_cast<int>(ExitStatus::bad_input);
  }
}
