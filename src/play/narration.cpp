#include "play/narration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "play/cell_words.hpp"
#include "play/wording.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

std::string goal_in_words(const Words& words, const Goal& goal, const LevelDesign& design) {
  std::string thing = words.name(to_text(goal.subject, design));
  if (goal.measure == Goal::Measure::fill) return words("say.goal_fill", {{"thing", thing}});
  if (goal.measure == Goal::Measure::pieces) return words("say.goal_whole", {{"thing", thing}});
  return thing;
}

std::string move_in_words(const Words& words, const Move& move, const LevelDesign& design) {
  const Blank cell{"cell", to_text(move.cell)};
  switch (move.kind) {
    case MoveKind::tap: return words("turn.tap", {cell});
    case MoveKind::use:
      return words("turn.booster",
                   {{"booster", words.name(design.boosters[move.booster].name)}, cell});
    case MoveKind::hammer: return words("turn.hammer", {cell});
    case MoveKind::place: return words("turn.place", {cell});
    case MoveKind::shuffle: return words("turn.shuffle");
    case MoveKind::add_moves: return words("turn.add_moves", move.count);
    case MoveKind::timeout: return words("turn.timeout");
    default: return words("turn.swap", {cell, {"other", to_text(move.to)}});
  }
}

using Tally = std::map<std::string, std::int64_t>;

/// As in `Fired: bell 2, comet 1.`; empty if the tally is.
std::string tally_in_words(const Words& words, std::string_view key, const Tally& tally) {
  std::vector<std::string> items;
  for (const auto& [thing, count] : tally)
    items.push_back(words("say.goal_count", count, {{"thing", words.name(thing)}}));
  return items.empty() ? "" : words(key, {{"list", words.list(items)}});
}

/// What the level's own specials, things and counters did.
std::string rulebook_in_words(const Words& words, const Turn& turn, const LevelDesign& design) {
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
  return words.sentences(
      {tally_in_words(words, "turn.fired", fired), tally_in_words(words, "turn.made", made),
       tally_in_words(words, "turn.hit", hit), tally_in_words(words, "turn.removed", removed),
       tally_in_words(words, "turn.placed", brought),
       tally_in_words(words, "turn.counted", added)});
}

std::string refusal_in_words(const Words& words, const Move& move, Refusal refusal) {
  const Blank cell{"cell", to_text(move.cell)};
  switch (refusal) {
    case Refusal::no_match: return words("turn.no_match", {cell, {"other", to_text(move.to)}});
    case Refusal::fenced: return words("turn.fenced", {cell, {"other", to_text(move.to)}});
    case Refusal::cannot_tap: return words("turn.idle_tap", {cell});
    default: return words("turn.refused");
  }
}

std::string turn_in_words(const Words& words, const PlayedTurn& played, const LevelDesign& design) {
  const Turn& turn = played.turn;
  if (played.wasted) return words("say.booster_kept");
  if (!turn.accepted()) return refusal_in_words(words, played.move, turn.refusal);
  std::string move = move_in_words(words, played.move, design);
  if (turn.points > 0) {
    move = words("turn.cleared", turn.cleared,
                 {{"move", move}, {"points", words("result.points", turn.points)}});
  }
  std::vector parts{move, rulebook_in_words(words, turn, design)};
  const auto has = [&](EventKind kind) {
    return std::ranges::count(turn.events, kind, &Event::kind) > 0;
  };
  if (has(EventKind::no_moves) && has(EventKind::shuffle))
    parts.push_back(words(has_taps(design) ? "turn.no_move" : "turn.no_swap"));
  return words.sentences(parts);
}

std::string needs_in_words(const Words& words, const Game& game) {
  const LevelDesign& design = game.level().design();
  const std::vector<std::int64_t> goals = game.goals();
  std::vector<std::string> needed;
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (goals[goal] == 0) continue;
    needed.push_back(words("say.goal_count", goals[goal],
                           {{"thing", goal_in_words(words, design.goals[goal], design)}}));
  }
  return needed.empty() ? "" : words("say.needed", {{"list", words.list(needed)}});
}

std::string time_in_words(const Words& words, Seconds left) {
  return words("say.seconds_left", static_cast<int>(std::ceil(left)));
}

}  // namespace

std::string board_in_words(const Words& words, const LevelDesign& design) {
  return words(design.name.empty() ? "say.board_size" : "say.named_board",
               {{"level", words.text(design.name)},
                {"columns", words("say.columns", design.width)},
                {"rows", words("say.rows", design.height)}});
}

std::string keys_in_words(const Words& words, const LevelDesign& design) {
  if (design.rules.groups) return words("say.keys_groups");
  return words.sentences({words("say.keys_swaps"), has_taps(design) ? words("say.keys_taps") : ""});
}

std::string goals_in_words(const Words& words, const LevelDesign& design) {
  std::vector<std::string> goals;
  for (const Goal& goal : design.goals) {
    const Blank thing{"thing", goal_in_words(words, goal, design)};
    if (goal.measure == Goal::Measure::fill) {
      goals.push_back(words("say.goal_none", {thing}));
    } else {
      goals.push_back(goal.count ? words("say.goal_count", *goal.count, {thing})
                                 : words("say.goal_all", {thing}));
    }
  }
  return goals.empty() ? "" : words("say.goals", {{"list", words.list(goals)}});
}

std::string standing_in_words(const LiveGame& live) {
  const Words& words = live.words();
  const Game& game = live.game();
  std::vector parts{words("say.score", game.score())};
  if (game.status() == Status::playing) {
    if (const auto moves = game.moves_left()) parts.push_back(words("say.moves_left", *moves));
    if (const auto left = live.seconds_left()) parts.push_back(time_in_words(words, *left));
    parts.push_back(needs_in_words(words, game));
  } else {
    parts.push_back(explanation_of(words, game.end_reason(), game.level().design()));
    parts.push_back(headline_of(words, game.status()));
    if (game.status() == Status::won) parts.push_back(words("say.stars", game.stars()));
  }
  return words.sentences(parts);
}

std::string Narrator::follow(std::span<const PlayedTurn> turns, const LiveGame& live,
                             const BoardInput& input) {
  const Words& words = live.words();
  std::string at_hand = follow_input(live, input);
  const std::string clock = follow_clock(live);
  if (turns.empty())
    return at_hand.empty() ? words.sentences({follow_hint(live), clock}) : std::move(at_hand);

  std::vector<std::string> parts;
  for (const PlayedTurn& played : turns)
    parts.push_back(turn_in_words(words, played, live.level().design()));
  parts.push_back(standing_in_words(live));
  return words.sentences(parts);
}

std::string Narrator::follow_input(const LiveGame& live, const BoardInput& input) {
  const Words& words = live.words();
  const LevelDesign& design = live.level().design();
  const bool moved = cursor_ != input.cursor() || selection_ != input.selection();
  cursor_ = input.cursor();
  selection_ = input.selection();
  const Booster tool = input.tool();
  if (std::exchange(tool_, tool) != tool) {
    // One that was used while the board moves is told with its turn.
    if (tool == MoveKind::swap) return live.has_waiting() ? "" : words("say.booster_away");
    return words.sentences(
        {words.list({booster_name(words, tool, design), words("say.stock", live.stock(tool))}),
         how_to_use(words, tool, design)});
  }
  if (!moved || !cursor_) return "";
  return words.list(
      {cell_in_words(*cursor_, live.game(), words), selection_ ? words("cell.selected") : ""});
}

std::string Narrator::follow_hint(const LiveGame& live) {
  const std::optional<Move> hint = live.playback() ? std::nullopt : live.hint();
  if (std::exchange(hinted_, hint.has_value()) || !hint) return "";
  const Blank cell{"cell", to_text(hint->cell)};
  if (hint->kind == MoveKind::tap) return live.words()("say.hint_tap", {cell});
  return live.words()("say.hint_swap", {cell, {"other", to_text(hint->to)}});
}

std::string Narrator::follow_clock(const LiveGame& live) {
  const std::optional<Seconds> now = live.seconds_left();
  const std::optional<Seconds> before = std::exchange(seconds_left_, now);
  const auto has_passed = [&](Seconds mark) { return *before > mark && *now <= mark; };
  if (!now || !before || std::ranges::none_of(std::array{60, 30, 10, 5}, has_passed)) return "";
  return time_in_words(live.words(), *now);
}

}  // namespace tercet::play
