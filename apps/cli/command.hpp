// How a command of `tercet` describes itself, so that only main.cpp has to compile CLI11.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace tercet::cli {

// Whom a command prints for. Programs get one JSON object.
enum class Audience : std::uint8_t { people, programs };

enum class ExitStatus : std::uint8_t { ok = 0, no = 1, bad_input = 2, interrupted = 130 };

// arguments/options.hpp makes the usual kinds.
struct Option {
  std::string name;   // "--seed", or "level" for an argument that goes by its position.
  std::string value;  // What the help calls its value, such as "FILE". Empty for a flag.
  std::string help;
  std::function<void(const std::string&)> store;  // Called with each value. May throw `BadUsage`.
  bool required = false;
  bool repeats = false;  // With a name, it is given again for each value.
};

// A sentence without its period; a pointer to the command's help follows it.
struct BadUsage {
  std::string message;
};

struct Command {
  std::string name;
  std::string summary;
  std::string footer;  // Of its help.
  std::vector<Option> options;
  // Prints the answer, or throws `BadInput` or `BadUsage`. It owns what the options store into.
  std::function<ExitStatus(Audience)> run;
};

Command matches_command();
Command run_command();
Command verify_command();
Command check_command();
Command flatten_command();
Command import_command();
Command playtest_command();
Command compare_command();
Command seeds_command();
Command hint_command();
Command learn_command();
Command tune_command();
Command generate_command();
Command calibrate_command();
Command publish_command();
Command studio_command();

}  // namespace tercet::cli
