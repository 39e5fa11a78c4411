#include "model/compare.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "model/game.hpp"
#include "model/random_play.hpp"
#include "rules/effort.hpp"
#include "rules/engine_choice.hpp"
#include "tercet/game.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::model {
namespace {

// Some rulebooks are built to be slow, and a few of their moves show all that they have.
constexpr std::int64_t most_effort = 300'000;

struct Player {
  std::string name;
  Game game;
  std::optional<Tracker> tracker{};
  bool has_events = false;
  Turn turn{};
  std::int64_t effort = 0;
  Grid<PieceId> ids_before{};
  PieceId highest_id_before = 0;

  void play(const Move& move) {
    for (const Cell cell : tracker ? game.level().design().cells() : Cells{}) {
      ids_before[cell] = tracker->id(cell);
      highest_id_before = std::max(highest_id_before, tracker->id(cell));
    }
    effort = 0;
    turn = has_events ? game.play(move, *tracker)
                      : engine::play_metered(game, move, effort, tracker ? &*tracker : nullptr);
  }
};

int words_needed(const Level& level) {
  if (level.width() <= 8 && level.height() <= 8) return 1;
  return level.width() <= 12 && level.height() <= 10 ? 2 : 4;
}

void cover_settings(State& state, const Level& level) {
  const Rules& rules = level.design().rules;
  const std::vector<std::pair<std::string_view, bool>> settings{
      {"one word", words_needed(level) == 1},
      {"two words", words_needed(level) == 2},
      {"four words", words_needed(level) == 4},
      {"no specials", rules.specials == Rules::Specials{false, false, false, false}},
      {"match 4", rules.match == 4},
      {"match 5", rules.match == 5},
      {"kept swaps", rules.keep_swaps},
      {"no multiplier", !rules.multiplier},
      {"no refill", !rules.refill},
      {"no shuffle", !rules.shuffle},
      {"each hit", rules.each_hit},
      {"fences", !level.design().fences.empty()},
      {"listed own specials", rules.own_specials.has_value()},
      {"groups of 3 or more", rules.groups && rules.match > 2},
      {"own points", rules.points != Rules{}.points}};
  for (const auto& [setting, is_used] : settings) {
    if (is_used) state.cover(setting);
  }
}

std::vector<engine::EngineChoice> choose_builds(const Level& level, std::uint64_t seed,
                                                Builds builds) {
  std::vector<engine::EngineChoice> all;
  for (int words = words_needed(level); words <= 4; words *= 2)
    for (const bool bmi2 : {true, false}) all.push_back({.bmi2 = bmi2, .min_words = words});
  if (builds == Builds::one) return {all[seed % all.size()]};
  return all;
}

// The last one has events.
std::vector<Player> players_of(const Level& level, std::uint64_t seed, Builds builds) {
  std::vector<Player> players;
  for (const engine::EngineChoice build : choose_builds(level, seed, builds)) {
    const Game game(engine::with_engine(level, build), seed);
    const std::string name =
        std::to_string(build.min_words) + " words, " + (build.bmi2 ? "BMI2" : "portable");
    players.push_back({name + ", silent", game});
    players.push_back({name + ", with ids", game, Tracker(game)});
    // Events come from the same code on every processor.
    if (!build.bmi2 || builds == Builds::one)
      players.push_back({name + ", with events", game, Tracker(game), true});
  }
  return players;
}

std::vector<TapGroup> described_groups(const State& state) {
  std::vector<TapGroup> groups;
  for (const Cells& cells : tap_groups(state))
    groups.push_back({state.board.color(cells[0]), cells,
                      made_by_size(state.design, static_cast<int>(cells.size()))});
  return groups;
}

std::vector<std::int64_t> counter_values(const State& state) {
  std::vector<std::int64_t> values;
  values.reserve(state.counters.size());
  for (const auto& entry : state.counters) values.push_back(entry.second);
  return values;
}

Cell corner_of(const Board& board, Tier tier, Cell cell) {
  return board.thing_on(tier, cell).value_or(Thing{cell}).corner;
}

// What the model says after a move, worked out once for all the players.
struct Expected {
  const State& state;
  bool accepted = true;
  int steps = 0;
  int cleared = 0;
  std::int64_t points = 0;
  std::int64_t effort = 0;
  std::vector<std::int64_t> goals = state.remaining_goals();
  std::vector<Swap> swaps = legal_swaps(state);
  Cells taps = legal_taps(state);
  std::vector<TapGroup> groups = described_groups(state);
  std::vector<std::int64_t> counters = counter_values(state);
  std::vector<Match> matches = state.board.matches();
  std::uint64_t position_hash = hash(state);
};

bool same_matches(const std::vector<tercet::Match>& found, const std::vector<Match>& expected) {
  std::vector<tercet::Match> converted;
  converted.reserve(expected.size());
  for (const auto& [shape, color, cells] : expected) converted.push_back({shape, color, cells});
  return found == converted;
}

// Each piece has an id of its own, on all its cells. The deal's go in reading order, and a large
// piece keeps its id for as long as it stands.
bool has_sound_ids(const Player& player, const Expected& expected) {
  const Board& board = expected.state.board;
  std::set<PieceId> seen;
  return std::ranges::all_of(board.cells, [&](Cell cell) {
    const PieceId id = player.tracker->id(cell);
    if (board.pieces[cell] == Piece{}) return id == 0;
    const Cell corner = corner_of(board, Tier::piece, cell);
    if (corner != cell) return id == player.tracker->id(corner);
    if (id == 0 || !seen.insert(id).second) return false;
    if (expected.state.turn.quiet) return std::cmp_equal(id, seen.size());
    const Blocker* row = board.traits(board.pieces[cell]);
    if (!row || !row->is_large()) return true;
    return expected.state.turn.new_large_pieces.contains(cell) ? id > player.highest_id_before
                                                               : id == player.ids_before[cell];
  });
}

std::string difference_on(Cell cell, const Game& game, const Board& board) {
  if (game.piece(cell) != board.pieces[cell]) return "the piece";
  if (game.jelly(cell) != board.jelly[cell]) return "the jelly";
  if (game.locks(cell) != board.locks[cell]) return "the locks";
  if (game.cover(cell) != board.covers[cell]) return "the cover";
  if (game.floor(cell) != board.floors[cell]) return "the floor";
  for (const Tier tier : tiers) {
    const bool holds_something = board.tokens(tier)[cell] != Piece{};
    if (holds_something && game.corner(cell, tier) != corner_of(board, tier, cell))
      return "the corner of what is";
  }
  return "";
}

std::string first_difference(const Player& player, const Expected& expected) {
  const Game& game = player.game;
  const State& state = expected.state;
  if (player.turn.accepted() != expected.accepted) return "acceptance";
  for (const Cell cell : state.design.cells()) {
    const std::string what = difference_on(cell, game, state.board);
    if (!what.empty()) return what + " on " + to_text(cell);
  }
  if (player.turn.steps != expected.steps) return "the steps";
  if (player.turn.cleared != expected.cleared) return "the gems cleared";
  if (player.turn.points != expected.points) return "the turn's points";
  if (game.score() != state.score) return "the score";
  if (game.moves_left() != state.moves_left) return "the moves left";
  if (game.goals() != expected.goals) return "the goals";
  if (game.status() != state.status) return "the status";
  if (game.end_reason() != state.reason) return "the reason";
  if (game.stars() != stars(state)) return "the stars";
  if (game.legal_swaps() != expected.swaps) return "the legal swaps";
  if (game.legal_taps() != expected.taps) return "the legal taps";
  if (game.groups() != expected.groups) return "the groups";
  if (game.counters() != expected.counters) return "the counters";
  if (!same_matches(game.matches(), expected.matches)) return "the standing matches";
  if (game.hash() != expected.position_hash) return "the hash";
  if (player.tracker && !has_sound_ids(player, expected)) return "the pieces that have ids";
  if (!player.has_events && player.effort != expected.effort)
    return "the effort, " + std::to_string(player.effort) + " and " +
           std::to_string(expected.effort);
  return "";
}

bool has_same_ids(const Player& player, const Player& with_events) {
  return !player.tracker ||
         std::ranges::all_of(player.game.level().design().cells(), [&](Cell cell) {
           return player.tracker->id(cell) == with_events.tracker->id(cell);
         });
}

// Through the model's own text, so that the two positions line up.
std::string engine_position(const Game& game, State state) {
  for (const Cell cell : state.board.cells) {
    state.board.pieces[cell] = game.piece(cell);
    state.board.jelly[cell] = game.jelly(cell);
    state.board.locks[cell] = game.locks(cell);
    state.board.covers[cell] = game.cover(cell);
    state.board.floors[cell] = game.floor(cell);
  }
  state.score = game.score();
  state.moves_left = game.moves_left();
  state.status = game.status();
  state.reason = game.end_reason();
  return position_text(state);
}

std::string disagreement(const std::vector<Player>& players, const Expected& expected) {
  for (const Player& player : players) {
    std::string text = first_difference(player, expected);
    if (text.empty() && !has_same_ids(player, players.back())) text = "the ids";
    if (text.empty()) continue;
    text += " (" + player.name + ")";
    text += "\nmodel, after " + std::to_string(expected.steps) + " steps:\n";
    text += position_text(expected.state);
    text += "\nengine, after " + std::to_string(player.turn.steps) + " steps:\n";
    return text + engine_position(player.game, expected.state);
  }
  return "";
}

}  // namespace

Comparison compare_game(const Level& level, std::uint64_t seed, int most_moves, Builds builds) {
  Comparison result;
  State state = new_game(level.design(), seed);
  std::vector<Player> players = players_of(level, seed, builds);
  std::string difference = disagreement(players, {state});
  std::string moves;
  std::string before;

  Dice dice(~seed);
  bool goes_on = true;
  std::int64_t effort = 0;
  while (difference.empty() && goes_on && result.moves < most_moves) {
    const bool had_ended = state.status != Status::playing;
    const std::int64_t score_before = state.score;
    const Move move = random_move(dice, players[0].game);
    moves += ' ' + to_text(move, level.design());
    before = position_text(state);
    ++result.moves;

    for (Player& player : players) player.play(move);
    state.turn = {};
    const bool rightly_refused = !players[0].turn.accepted() && might_close_circle(state, move);
    const bool accepted = !rightly_refused && play(state, move);
    const TurnState& turn = state.turn;
    difference = disagreement(
        players, {state, accepted, turn.steps, turn.cleared, state.score - score_before,
                  turn.effort + (200 * turn.steps) + (6 * turn.cleared)});
    effort += turn.effort;
    goes_on = (accepted || !had_ended) && (!state.has_rulebook || effort < most_effort);
  }

  if (state.score > 0) cover_settings(state, level);
  result.coverage = state.coverage;
  if (!difference.empty()) {
    result.disagreement = "The engine and the model differ in " + difference +
                          "\nbefore the last move:\n" + before + "\nseed: " + std::to_string(seed) +
                          "\nmoves:" + moves + "\nlevel: " + write_level(level);
  }
  return result;
}

Comparison compare_random_levels(LevelMaker make_level, std::uint64_t first_seed, int moves,
                                 Builds builds) {
  constexpr int moves_per_game = 30;
  Comparison total;
  for (std::uint64_t seed = first_seed; total.moves < moves && total.disagreement.empty(); ++seed) {
    const Comparison game = compare_game(make_level(seed), seed, moves_per_game, builds);
    total.disagreement = game.disagreement;
    total.moves += game.moves;
    for (const auto& [mechanic, count] : game.coverage) total.coverage[mechanic] += count;
  }
  return total;
}

}  // namespace tercet::model
