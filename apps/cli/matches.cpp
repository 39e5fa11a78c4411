// `tercet matches`: the runs and squares of a grid as written.
#include <fmt/core.h>

#include "board_view.hpp"
#include "files.hpp"
#include "format/game_json.hpp"
#include "options.hpp"
#include "report.hpp"

namespace tercet::cli {
namespace {

ExitStatus list_matches(const std::string& file, Output output) {
  const Level level = load_level(file);
  const std::vector<Match> matches = written_matches(level);
  if (output == Output::json) {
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
          .run = [file](Output output) { return list_matches(*file, output); }};
}

}  // namespace tercet::cli
