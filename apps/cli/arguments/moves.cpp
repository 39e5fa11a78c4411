#include "arguments/moves.hpp"

#include <fmt/core.h>

#include "format/recorded_game.hpp"
#include "report.hpp"

namespace tercet::cli {

std::vector<Move> parse_moves(const std::vector<std::string>& texts, const LevelDesign& design) {
  std::vector<Move> moves;
  for (const std::string& text : texts) {
    const auto move = format::parse_move_on(text, design);
    if (!move)
      throw BadInput{in_file("", {Problem{move.problems().front().message,
                                          fmt::format("move {}", moves.size() + 1)}})};
    moves.push_back(*move);
  }
  return moves;
}

}  // namespace tercet::cli
