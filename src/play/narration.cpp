#include "play/narration.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <variant>
#include <vector>

#include "play/things.hpp"
#include "play/wording.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

/// As in `rack, 2 by 2, needing green and blue`.
std::string thing_in_words(Piece piece, const LevelDesign& design) {
  const Blocker& traits = design.pieces[piece.blocker];
  std::string words = (traits.endless ? "endless " : "") + spelled_out(traits.name);
  if (traits.needs.empty() && piece.layers > 1) words += " with " + counted(piece.layers, "layer");
  const std::vector<Color> needs = needs_of(piece, design);
  for (const Color& color : needs) {
    const char* const joint = &color == &needs.back() ? " and " : ", ";
    words += &color == &needs.front() ? " needing " : joint;
    words += name(color);
  }
  if (traits.is_large()) words += ", " + grouped(traits.width) + " by " + grouped(traits.height);
  if (!traits.drained_by.empty()) words += ", drained by " + spelled_out(traits.drained_by);
  return traits.stops_lines ? words + ", stopping lines" : words;
}

std::string fuse_in_words(Piece piece) {
  return piece.fuse > 0 ? " with a fuse of " + grouped(piece.fuse) : "";
}

std::string piece_in_words(Piece piece, const LevelDesign& design) {
  if (piece.kind == PieceKind::empty) return "empty";
  if (piece.kind == PieceKind::gap) return "gap";
  if (piece.kind == PieceKind::blocker) return thing_in_words(piece, design);
  std::string special = spelled_out(name(piece.special, design));
  if (piece.color == Color::none) return special;
  std::string words(name(piece.color));
  if (piece.special != Special::none) words += ' ' + special;
  if (piece.special == Special::row || piece.special == Special::column) words += " gem";
  return words + fuse_in_words(piece);
}

std::string goal_in_words(const Goal& goal, const LevelDesign& design) {
  const std::string thing = spelled_out(to_text(goal.subject, design));
  if (goal.measure == Goal::Measure::fill) return "cells without " + thing;
  return goal.measure == Goal::Measure::pieces ? "whole " + thing : thing;
}

std::string fences_in_words(Cell cell, const LevelDesign& design) {
  std::string words;
  for (const auto& [way, side] :
       {std::pair(Direction::up, "above"), std::pair(Direction::down, "below"),
        std::pair(Direction::left, "on the left"), std::pair(Direction::right, "on the right")}) {
    if (engine::is_fenced(cell, neighbor(cell, way), design))
      words += (words.empty() ? ", fenced " : " and ") + std::string(side);
  }
  return words;
}

/// What a tap on the cell would do, to follow its piece.
std::string tap_in_words(Cell cell, const Game& game) {
  if (std::ranges::count(game.legal_taps(), cell) == 0) return "";
  const std::optional<TapGroup> group = group_at(cell, game);
  if (!group) return partners_of(cell, game).empty() ? ", ready to fire" : ", ready to combine";
  std::string words = ", in a group of " + grouped(std::ssize(group->cells));
  for (const Special& special : group->makes) {
    words += &special == &group->makes.front() ? " that makes " : " or ";
    words += spelled_out(name(special, game.level()));
  }
  return words;
}

std::string move_in_words(const Move& move, const LevelDesign& design) {
  switch (move.kind) {
    case MoveKind::tap: return "Tapped " + to_text(move.cell);
    case MoveKind::use:
      return "Used the " + spelled_out(design.boosters[move.booster].name) + " on " +
             to_text(move.cell);
    case MoveKind::hammer: return "Hammered " + to_text(move.cell);
    case MoveKind::place: return "Placed a piece on " + to_text(move.cell);
    case MoveKind::shuffle: return "Shuffled";
    case MoveKind::add_moves: return "Added " + counted(move.count, "move");
    case MoveKind::timeout: return "Time is up";
    default: return "Swapped " + to_text(move.cell) + " and " + to_text(move.to);
  }
}

using Tally = std::map<std::string, std::int64_t>;

/// As in ` Fired: bell 2, comet 1.`; empty if the tally is.
std::string tally_in_words(const std::string& verb, const Tally& tally) {
  std::string words;
  for (const auto& [thing, count] : tally)
    words += (words.empty() ? ' ' + verb + ": " : ", ") + spelled_out(thing) + ' ' + grouped(count);
  return words.empty() ? words : words + '.';
}

/// What the level's own specials, things and counters did.
std::string rulebook_in_words(const Turn& turn, const LevelDesign& design) {
  const std::vector<std::string> counters = design.counters();
  Tally fired;
  Tally made;
  Tally added;
  Tally hit;
  Tally removed;
  Tally brought;
  for (const Event& event : turn.events) {
    if (event.kind == EventKind::count) added[counters[event.counter]] += event.count;
    if (event.piece.kind == PieceKind::blocker && event.piece.blocker >= blockers::predefined) {
      const std::string& thing = design.pieces[event.piece.blocker].name;
      const EventKind kind = event.kind;
      if (kind == EventKind::damage || kind == EventKind::clear || kind == EventKind::wear)
        ++(event.count == 0 ? removed : hit)[thing];
      if (kind == EventKind::create || kind == EventKind::lay || kind == EventKind::spread)
        ++brought[thing];
    }
    const int own = own_index(event.piece.special);
    if (own < 0) continue;
    const std::string& special = design.specials[own].name;
    if (event.kind == EventKind::fire || event.kind == EventKind::combine) ++fired[special];
    if (event.kind == EventKind::create) ++made[special];
  }
  return tally_in_words("Fired", fired) + tally_in_words("Made", made) +
         tally_in_words("Hit", hit) + tally_in_words("Removed", removed) +
         tally_in_words("Placed", brought) + tally_in_words("Counted", added);
}

std::string turn_in_words(const Move& move, const Turn& turn, const LevelDesign& design) {
  if (turn.refusal == Refusal::no_match)
    return to_text(move.cell) + " and " + to_text(move.to) + " make no match.";
  if (turn.refusal == Refusal::fenced)
    return "A fence parts " + to_text(move.cell) + " and " + to_text(move.to) + '.';
  if (turn.refusal == Refusal::cannot_tap)
    return "A tap on " + to_text(move.cell) + " does nothing.";
  if (!turn.accepted()) return "That move cannot be played.";
  std::string words = move_in_words(move, design);
  if (turn.points > 0)
    words += ": " + counted(turn.cleared, "gem") + " cleared for " + counted(turn.points, "point");
  words += '.' + rulebook_in_words(turn, design);
  const bool ran_dry = std::ranges::count(turn.events, EventKind::no_moves, &Event::kind) > 0;
  const bool shuffled = std::ranges::count(turn.events, EventKind::shuffle, &Event::kind) > 0;
  if (!ran_dry || !shuffled) return words;
  return words + " No " + move_noun(design) + " was left, so the gems were shuffled.";
}

}  // namespace

std::string cell_in_words(Cell cell, const Game& game) {
  const LevelDesign& design = game.level().design();
  const Piece piece = whole_on(cell, Tier::piece, game);
  const Piece cover = whole_on(cell, Tier::cover, game);
  const Piece floor = whole_on(cell, Tier::floor, game);
  std::string words = to_text(cell) + ", " +
                      (hides(cover, design) ? "something hidden" + fuse_in_words(piece)
                                            : piece_in_words(piece, design));
  if (cover.kind == PieceKind::blocker) words += ", under " + thing_in_words(cover, design);
  if (game.locks(cell) > 0) words += ", under " + counted(game.locks(cell), "lock");
  if (game.jelly(cell) > 0) words += ", on " + counted(game.jelly(cell), "layer") + " of jelly";
  if (floor.kind == PieceKind::blocker) words += ", on " + thing_in_words(floor, design);
  return words + fences_in_words(cell, design) + tap_in_words(cell, game);
}

std::string keys_in_words(const LevelDesign& design) {
  const std::string words = "Arrow keys move between cells. ";
  if (design.rules.groups) return words + "Space or Enter takes a group or fires a special.";
  return words + "Space selects a piece, and then an arrow swaps it." +
         (has_taps(design) ? " Enter fires a special." : "");
}

std::string goals_in_words(const LevelDesign& design) {
  std::string words;
  for (const Goal& goal : design.goals) {
    const std::string thing = goal_in_words(goal, design);
    words += words.empty() ? " Goals: " : ", ";
    if (goal.measure == Goal::Measure::fill) {
      words += "no " + thing;
    } else {
      words += goal.count ? thing + ' ' + grouped(*goal.count) : "all " + thing;
    }
  }
  return words.empty() ? words : words + '.';
}

std::string standing_in_words(const Game& game) {
  const LevelDesign& design = game.level().design();
  std::string words = "Score " + grouped(game.score()) + '.';
  if (game.status() != Status::playing) {
    words += ' ' + explanation_of(game.end_reason(), design) + ". " + headline_of(game.status());
    return game.status() == Status::won ? words + ' ' + counted(game.stars(), "star") + '.'
                                        : words + '.';
  }
  if (const auto moves = game.moves_left()) words += ' ' + counted(*moves, "move") + " left.";
  std::string needed;
  const std::vector<std::int64_t> goals = game.goals();
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (goals[goal] == 0) continue;
    needed += (needed.empty() ? "" : ", ") + goal_in_words(design.goals[goal], design) + ' ' +
              grouped(goals[goal]);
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
  const Booster tool = input.tool();
  const bool took_up = std::exchange(tool_, tool) != tool && tool != MoveKind::swap;
  const LevelDesign& design = live.level().design();

  std::string words;
  for (const auto& [move, turn] : turns) words += turn_in_words(move, turn, design) + ' ';
  if (!turns.empty()) return words + standing_in_words(live.game());
  if (took_up) {
    return booster_name(tool, design) + ", " + grouped(live.stock(tool)) + " left. " +
           how_to_use(tool, design) + '.';
  }
  if (!moved || !cursor_) return words;
  return cell_in_words(*cursor_, live.game()) + (selection_ ? ", selected" : "");
}

}  // namespace tercet::play
