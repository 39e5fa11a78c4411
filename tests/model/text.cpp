// The text of a position, and its hash.
#include <map>

#include "model/game.hpp"

namespace tercet::model {
namespace {

constexpr std::string_view color_letters = "roygbpcw";
constexpr std::array special_marks{"", "-", "|", "*", "^"};
constexpr std::array color_names{"red",  "orange", "yellow", "green",
                                 "blue", "purple", "cyan",   "white"};
constexpr std::array subject_names{"", "score", "line", "bomb", "prism", "flyer", "jelly", "lock"};
constexpr std::array status_names{"playing", "won", "lost", "over", "stuck"};
constexpr std::array reason_names{"none", "goals", "moves", "time", "fuse", "no_moves"};

std::string token(const Board& board, Piece piece) {
  if (piece.kind == PieceKind::empty) return "_";
  if (piece.kind == PieceKind::gap) return "#";
  if (const Blocker* blocker = board.traits(piece))
    return blocker->name + (piece.layers == blocker->layers ? "" : std::to_string(piece.layers));
  if (piece.special == Special::prism) return "@";
  std::string text(1, color_letters[static_cast<int>(piece.color)]);
  text += special_marks[static_cast<int>(piece.special)];
  if (piece.fuse > 0) text += ':' + std::to_string(piece.fuse);
  return text;
}

std::string goal_name(const LevelDesign& design, Subject subject) {
  if (subject.kind == Subject::Kind::color) return color_names[subject.index];
  if (subject.kind == Subject::Kind::blocker) return design.pieces[subject.index].name;
  return subject_names[static_cast<int>(subject.kind)];
}

}  // namespace

std::string position_text(const State& state) {
  const Board& board = state.board;
  std::string text;
  for (int row = 0; row < state.design.height; ++row) {
    for (int column = 0; column < state.design.width; ++column) {
      const Cell cell{column, row};
      text += token(board, board.pieces[cell]);
      if (board.jelly[cell] > 0) text += '~' + std::to_string(board.jelly[cell]);
      if (board.locks[cell] > 0) text += '=' + std::to_string(board.locks[cell]);
      text += ' ';
    }
    text += '\n';
  }
  const auto add = [&](const std::string& word) { text += word + ' '; };
  add(std::to_string(state.score));
  add(state.moves_left ? std::to_string(*state.moves_left) : "-");
  std::map<std::string, std::int64_t> by_name;
  for (std::size_t goal = 0; goal < state.design.goals.size(); ++goal)
    by_name[goal_name(state.design, state.design.goals[goal].subject)] =
        state.remaining_goals()[goal];
  for (const auto& entry : by_name) add(std::to_string(entry.second));
  add(status_names[static_cast<int>(state.status)]);
  add(reason_names[static_cast<int>(state.reason)]);
  return text;
}

std::uint64_t hash(const State& state) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : position_text(state))
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return hash;
}

}  // namespace tercet::model
