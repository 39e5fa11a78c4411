// The text of a position, and its hash.
#include <map>

#include "model/game.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

constexpr std::array status_names{"playing", "won", "lost", "over", "stuck"};
constexpr std::array reason_names{"none", "goals", "moves", "time", "fuse", "no_moves"};

bool counts_moves(const LevelDesign& design) {
  bool found = false;
  for_each_effect(design, [&](const Effect& effect) { found = found || effect.every > 1; });
  return found;
}

std::string cell_text(const Board& board, Cell cell) {
  const LevelDesign& design = *board.design;
  std::string text = token(design, board.pieces[cell]);
  if (board.jelly[cell] > 0) text += '~' + std::to_string(board.jelly[cell]);
  if (board.locks[cell] > 0) text += '=' + std::to_string(board.locks[cell]);
  if (board.covers[cell] != Piece{}) text += '^' + token(design, board.covers[cell]);
  if (board.floors[cell] != Piece{}) text += '/' + token(design, board.floors[cell]);
  return text;
}

}  // namespace

std::string position_text(const State& state) {
  const Board& board = state.board;
  std::string text;
  for (int row = 0; row < state.design.height; ++row) {
    for (int column = 0; column < state.design.width; ++column) {
      text += cell_text(board, {column, row}) + ' ';
    }
    text += '\n';
  }
  const auto add = [&](const std::string& word) { text += word + ' '; };
  add(std::to_string(state.score));
  add(state.moves_left ? std::to_string(*state.moves_left) : "-");
  std::map<std::string_view, std::int64_t> by_name;
  for (std::size_t goal = 0; goal < state.design.goals.size(); ++goal)
    by_name[board.name_of(state.design.goals[goal].subject)] = state.remaining_goals()[goal];
  for (const auto& entry : by_name) add(std::to_string(entry.second));
  add(status_names[static_cast<int>(state.status)]);
  add(reason_names[static_cast<int>(state.reason)]);
  for (const auto& entry : state.counters) add(std::to_string(entry.second));
  if (counts_moves(state.design)) add(std::to_string(state.moves_spent));
  if (!digits_in_queues(state.design).empty()) {
    for (const auto& entry : state.digit_colors) add({letter_of(entry.second)});
  }
  for (const auto& entry : state.budgets) add(std::to_string(entry.second));
  for (const auto& cooldowns : state.cooldowns) {
    for (const auto& entry : cooldowns) add(std::to_string(entry.second));
  }
  return text;
}

std::uint64_t hash(const State& state) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : position_text(state))
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return hash;
}

}  // namespace tercet::model
