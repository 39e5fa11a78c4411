// `tercet flatten`: a level with all that it inherits.
#include <fmt/core.h>

#include <memory>

#include "arguments/options.hpp"
#include "command.hpp"
#include "format/level_json.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "printing/json.hpp"
#include "tercet/json.hpp"

namespace tercet::cli {
namespace {

ExitStatus flatten_file(const std::string& file, Audience audience) {
  const Level level = load_level(file);
  catch_interrupt();  // The answer is ready, so it is printed whole.
  if (audience == Audience::programs) {
    print_json(format::level_to_json(level.design()));
  } else {
    fmt::print("{}", write_level(level));
  }
  return ExitStatus::ok;
}

}  // namespace

Command flatten_command() {
  const auto file = std::make_shared<std::string>();
  return {.name = "flatten",
          .summary = "Print a level with all that it inherits from its rulebooks",
          .footer = "Example: tercet flatten levels/powerups.json > whole.json",
          .options = {required(file_option("level", *file, "A level file"))},
          .run = [file](Audience audience) { return flatten_file(*file, audience); }};
}

}  // namespace tercet::cli
