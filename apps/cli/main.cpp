// Reads the arguments of `tercet`, and runs a command. This is the one file that uses CLI11.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <system_error>

#include "command.hpp"
#include "interrupt.hpp"
#include "printing/json.hpp"
#include "report.hpp"
#include "rules/wording.hpp"
#include "single_option.hpp"

namespace tercet::cli {
namespace {

std::vector<Command> all_commands() {
  return {matches_command(),   run_command(),    verify_command(),   check_command(),
          flatten_command(),   import_command(), playtest_command(), compare_command(),
          seeds_command(),     hint_command(),   tune_command(),     generate_command(),
          calibrate_command(), learn_command(),  publish_command(),  studio_command()};
}

void add_json_flag(CLI::App& app) {
  app.add_flag("--json")
      ->description("Print one JSON object, for programs")
      ->disable_flag_override();
}

void add_option(CLI::App& app, const Option& option) {
  if (option.value.empty()) {
    app.add_flag_callback(option.name, [&option] { option.store(""); }, option.help);
    return;
  }
  const auto store_each = [&option](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) option.store(text);
  };
  CLI::Option* const added =
      option.repeats
          ? app.add_option_function<std::vector<std::string>>(option.name, store_each, option.help)
          : add_single_option(app, option.name, option.store, option.help);
  if (option.repeats && option.name.starts_with('-')) added->allow_extra_args(false);
  added->type_name(option.value)->required(option.required);
}

class CommandLine {
 public:
  explicit CommandLine(std::vector<Command> commands) : commands_(std::move(commands)) {
    app_.set_version_flag("--version", "tercet " TERCET_VERSION, "Print the version and exit");
    add_json_flag(app_);
    app_.require_subcommand(0, 1);
    app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app_.footer(
        "Run `tercet COMMAND --help` for its arguments.\n"
        "Exit status: 0 when done, 1 when the answer is no, 2 for bad input, 130 after Ctrl-C.");
    for (const Command& command : commands_) {
      CLI::App& added = *app_.add_subcommand(command.name, command.summary);
      added.group("Commands")->footer(command.footer);
      for (const Option& option : command.options) add_option(added, option);
      add_json_flag(added);
      names_.push_back(command.name);
    }
  }

  ExitStatus run(std::span<char*> arguments, Audience audience) {
    try {
      app_.parse(static_cast<int>(arguments.size()), arguments.data());
      for (const Command& command : commands_)
        if (app_.got_subcommand(command.name)) return command.run(audience);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return ExitStatus::ok;
    } catch (const CLI::ParseError& error) {
      refuse("", usage_message(plain_words(error)));
    } catch (const BadUsage& bad) {
      refuse("", usage_message(bad.message));
    }
    refuse("", "Name a command: " + wording::one_of(names_) + ". See `tercet --help`.");
  }

 private:
  std::string usage_message(std::string_view cause) const {
    const auto chosen = app_.get_subcommands();
    if (!chosen.empty())
      return fmt::format("{}. See `tercet {} --help`.", cause, chosen[0]->get_name());
    const auto unknown = app_.remaining();
    if (unknown.empty() || unknown[0].starts_with('-'))
      return fmt::format("{}. See `tercet --help`.", cause);
    return fmt::format("Unknown command {}. {}", wording::quote(unknown[0]),
                       wording::suggest(unknown[0], names_));
  }

  std::vector<Command> commands_;
  std::vector<std::string> names_;
  CLI::App app_{"Tercet plays, checks and tests match-3 levels.", "tercet"};
};

ExitStatus run_program(std::span<char*> arguments) {
  // Looked for here, because arguments that fail to parse still owe their answer as JSON.
  const bool json = std::ranges::any_of(arguments, [](std::string_view argument) {
    return argument.substr(0, argument.find('=')) == "--json";
  });
  const Audience audience = json ? Audience::programs : Audience::people;
  end_at_interrupt(audience);
  try {
    return CommandLine(all_commands()).run(arguments, audience);
  } catch (const BadInput& bad) {
    catch_interrupt();
    print_findings(stderr, bad.errors, "error");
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
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "Cannot write the output");
    // Work that was left running must not see the program's statics destroyed.
    if (tercet::cli::out_of_time()) std::_Exit(static_cast<int>(status));
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    std::fputs("tercet: error: There is not enough memory.\n", stderr);
    return static_cast<int>(ExitStatus::bad_input);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "tercet: error: %s.\n", error.what());
    return static_cast<int>(ExitStatus::bad_input);
  }
}
