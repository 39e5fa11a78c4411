// `tercet matches`: the runs and squares of a grid as written.
#include <fmt/core.h>

#include <memory>

#include "arguments/options.hpp"
#include "command.hpp"
#include "format/game_json.hpp"
#include "interrupt.hpp"
#include "level_file.hpp"
#include "printing/board_view.hpp"
#include "printing/json.hpp"

namespace tercet::cli {
namespace {

ExitStatus list_matches(const std::string& file, Audience audience) {
  const Level level = load_level(file);
  const std::vector<Match> matches = written_matches(level);
  catch_interrupt();  // The answer is ready, so it is printed whole.
  if (audience == Audience::programs) {
    Json json = Json::object();
    json.add("matches", format::matches_json(matches));
    print_json(json);
    return ExitStatus::ok;
  }
  print_board(level.design(), level.design().grid, matches);
  if (matches.empty()) {
    fmt::print("\nNo matches.\n");
  } else {
    fmt::print("\n{} {}:\n", matches.size(), matches.size() == 1 ? "match" : "matches");
    print_matches(matches);
  }
  return ExitStatus::ok;
}

}  // namespace

Command matches_command() {
  const auto file = std::make_shared<std::string>();
  return {.name = "matches",
          .summary = "List the matches of a level's grid as written",
          .footer = "Example: tercet matches board.json",
          .options = {required(file_option("level", *file, "A level file"))},
          .run = [file](Audience audience) { return list_matches(*file, audience); }};
}

}  // namespace tercet::cli
