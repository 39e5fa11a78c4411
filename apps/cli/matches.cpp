// `tercet matches`: the runs and squares of a grid as written.
#include <fmt/core.h>

#include "board_view.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "format/game_json.hpp"
#include "report.hpp"

namespace tercet::cli {

ExitStatus matches_command(const std::string& file, Output output) {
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

}  // namespace tercet::cli
