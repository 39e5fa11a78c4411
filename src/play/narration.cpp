#include "play/narration.hpp"

#include <algorithm>
#include <cstdint>
#include <variant>
#include <vector>

#include "play/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

std::string piece_in_words(Piece piece, const LevelDesign& design) {
  if (piece.kind == PieceKind::empty) return "empty";
  if (piece.kind == PieceKind::gap) return "gap";
  if (piece.kind == PieceKind::blocker) {
    return design.pieces[piece.blocker].name +
           (piece.layers > 1 ? " with " + counted(piece.layers, "layer") : "");
  }
  if (piece.special == Special::prism) return "prism";
  std::string words(name(piece.color));
  if (piece.special != Special::none) words += ' ' + std::string(name(piece.special));
  if (piece.special == Special::row || piece.special == Special::column) words += " gem";
  return piece.fuse > 0 ? words + " with a fuse of " + grouped(piece.fuse) : words;
}

std::string move_in_words(const Move& move) {
  switch (move.kind) {
    case MoveKind::tap: return "Tapped " + to_text(move.cell);
    case MoveKind::hammer: return "Hammered " + to_text(move.cell);
    case MoveKind::place: return "Placed a piece on " + to_text(move.cell);
    case MoveKind::shuffle: return "Shuffled";
    case MoveKind::add_moves: return "Added " + counted(move.count, "move");
    case MoveKind::timeout: return "Time is up";
    default: return "Swapped " + to_text(move.cell) + " and " + to_text(move.to);
  }
}

std::string turn_in_words(const Move& move, const Turn& turn) {
  if (turn.refusal == Refusal::no_match)
    return to_text(move.cell) + " and " + to_text(move.to) + " make no match.";
  if (!turn.accepted()) return "That move cannot be played.";
  std::string words = move_in_words(move);
  if (turn.points > 0)
    words += ": " + counted(turn.cleared, "gem") + " cleared for " + counted(turn.points, "point");
  const bool ran_dry = std::ranges::count(turn.events, EventKind::no_moves, &Event::kind) > 0;
  const bool shuffled = std::ranges::count(turn.events, EventKind::shuffle, &Event::kind) > 0;
  return words + (ran_dry && shuffled ? ". No swap was left, so the gems were shuffled." : ".");
}

}  // namespace

std::string cell_in_words(Cell cell, const Game& game) {
  std::string words =
      to_text(cell) + ", " + piece_in_words(game.piece(cell), game.level().design());
  if (game.locks(cell) > 0) words += ", under " + counted(game.locks(cell), "lock");
  if (game.jelly(cell) > 0) words += ", on " + counted(game.jelly(cell), "layer") + " of jelly";
  return words;
}

std::string goals_in_words(const LevelDesign& design) {
  std::string words;
  for (const auto& [subject, count] : design.goals) {
    const std::string thing = to_text(subject, design);
    words += words.empty() ? " Goals: " : ", ";
    words += count ? thing + ' ' + grouped(*count) : "all " + thing;
  }
  return words.empty() ? words : words + '.';
}

std::string standing_in_words(const Game& game) {
  const LevelDesign& design = game.level().design();
  std::string words = "Score " + grouped(game.score()) + '.';
  if (game.status() != Status::playing) {
    words += ' ' + explanation_of(game.end_reason()) + ". " + headline_of(game.status());
    return game.status() == Status::won ? words + ' ' + counted(game.stars(), "star") + '.'
                                        : words + '.';
  }
  if (const auto moves = game.moves_left()) words += ' ' + counted(*moves, "move") + " left.";
  std::string needed;
  const std::vector<std::int64_t> goals = game.goals();
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (goals[goal] == 0) continue;
    needed += (needed.empty() ? "" : ", ") + to_text(design.goals[goal].subject, design) +
              ' ' + grouped(goals[goal]);
  }
  return needed.empty() ? words : words + " Still needed: " + needed + '.';
}

std::string words_of(const DrawList& list) {
  std::string words;
  const Text* last = nullptr;
  for (const Drawing& drawing : list) {
    const auto* text = std::get_if<Text>(&drawing);
    if (text == nullptr) continue;
    if (last == nullptr) words = text->text;
    if (last != nullptr && (last->text != text->text || last->at.x != text->at.x)) {
      const bool same_paragraph = last->size == text->size && last->color == text->color;
      words += (same_paragraph || words.ends_with('.') ? " " : ". ") + text->text;
    }
    last = text;
  }
  return words;
}

std::string Narrator::follow(std::span<const PlayedTurn> turns, const LiveGame& live,
                             const BoardInput& input) {
  const bool moved = cursor_ != input.cursor() || selection_ != input.selection();
  cursor_ = input.cursor();
  selection_ = input.selection();

  std::string words;
  for (const auto& [move, turn] : turns) words += turn_in_words(move, turn) + ' ';
  if (!turns.empty()) return words + standing_in_words(live.game());
  if (!moved || !cursor_) return words;
  return cell_in_words(*cursor_, live.game()) + (selection_ ? ", selected" : "");
}

}  // namespace tercet::play
