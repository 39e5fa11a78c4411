// The course of a turn.
#include "model/game.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "model/moves.hpp"

namespace tercet::model {
namespace {

constexpr std::int64_t spare_move_points = 300;

void end(State& state, Status status, EndReason reason) {
  state.status = status;
  state.reason = reason;
}

void run_out_of(State& state, EndReason reason) {
  state.cover(state.design.goals.empty() ? "over" : "lost");
  end(state, state.design.goals.empty() ? Status::over : Status::lost, reason);
}

void get_stuck(State& state) {
  state.cover("stuck");
  end(state, Status::stuck, EndReason::no_moves);
}

bool swap_matches(const Board& board, std::optional<Swap> swap) {
  return swap && board.design->rules.clear &&
         (board.is_in_match(swap->from) || board.is_in_match(swap->to));
}

std::vector<Match> matches_of_step(Board board, const Trigger& trigger) {
  if (const std::optional<Cell> cell = trigger.tapped_group)
    return {{Shape::group, board.color(*cell), joined_gems(board, *cell)}};
  if (!board.design->rules.clear) return {};
  // What a swap combines or fires joins no match.
  if (trigger.swap) {
    for (const Cell cell : {trigger.swap->from, trigger.swap->to}) {
      if (trigger.combined || contains(trigger.fired, cell)) board.pieces[cell] = {};
    }
  }
  return board.matches();
}

bool special_waits(const State& state) {
  return !state.turn.quiet && std::ranges::any_of(state.board.cells, [&](Cell cell) {
    return state.board.waits_to_fire(cell);
  });
}

// False if it left a match that no shuffle could remove.
bool resolve(State& state, Trigger trigger) {
  const bool clears = state.design.rules.clear;
  if (!trigger.makes_step() && !swap_matches(state.board, trigger.swap)) fall(state);

  while (state.turn.steps < last_step) {
    const std::vector<Match> matches = matches_of_step(state.board, trigger);
    const bool something_waits = special_waits(state) || !state.turn.held.empty();
    if (matches.empty() && !trigger.makes_step() && !something_waits) break;
    ++state.turn.steps;
    play_step(state, matches, std::exchange(trigger, {}));
    fall(state);
  }

  if (special_waits(state)) state.cover("special waits at the step limit");
  if (state.board.matches().empty()) return true;
  if (clears) {
    state.cover("step limit");
    return shuffle(state);
  }
  state.cover("standing match");
  if (state.turn.steps < last_step) ++state.turn.steps;
  return true;
}

void play_finale(State& state) {
  state.cover("finale");
  while (state.turn.steps < last_step) {
    Cells specials = state.board.cells;
    std::erase_if(specials, [&](Cell cell) {
      return !combines(state.design, state.board.pieces[cell]) || state.board.is_shielded(cell);
    });
    if (specials.empty()) break;
    resolve(state, {.fired = specials});
  }
  state.score += spare_move_points * state.moves_left.value_or(0);
}

void check_goals(State& state) {
  const std::vector<std::int64_t> goals = state.remaining_goals();
  if (goals.empty() || std::ranges::max(goals) > 0) return;
  state.cover("won");
  if (std::ranges::count(state.design.goals, Goal::Measure::fill, &Goal::measure) > 0)
    state.cover("won by filling");
  end(state, Status::won, EndReason::goals);
  if (state.design.rules.finale) play_finale(state);
}

// Whether the game goes on afterward.
bool resolve_and_check_goals(State& state, const Trigger& trigger) {
  const bool settled = resolve(state, trigger);
  check_goals(state);
  if (!settled && state.status == Status::playing) get_stuck(state);
  return state.status == Status::playing;
}

void advance_conveyors(State& state) {
  state.cover("conveyor");
  const Grid<Piece> before = state.board.pieces;
  for (const Cells& conveyor : state.design.conveyors) {
    for (std::size_t place = 0; place < conveyor.size(); ++place)
      state.board.pieces[conveyor[(place + 1) % conveyor.size()]] = before[conveyor[place]];
  }
}

void spread(State& state, int index) {
  Board& board = state.board;
  const Blocker& row = state.design.pieces[index];
  const auto is_spreader = [&](Cell cell) {
    return board.traits(board.tokens(row.kind)[cell]) == &row;
  };
  Cells choices;
  for (const Cell cell : board.cells) {
    const bool has_room = row.kind == Tier::floor
                              ? board.floors[cell] == Piece{} && !board.has_fixed_blocker(cell)
                              : board.has_free_gem(cell) && !board.is_on_conveyor(cell);
    if (has_room && std::ranges::any_of(board.beside(cell), is_spreader)) choices.push_back(cell);
  }
  if (choices.empty()) return;
  state.cover(std::array{"cover spreads", "spread", "floor spreads"}[static_cast<int>(row.kind)]);
  board.put(Piece::of_blocker(index, row.layers), choices[state.chance.below(choices.size())]);
}

// Whether one reached 0.
bool burn_fuses(Board& board) {
  bool burned_out = false;
  for (const Cell cell : board.cells) {
    std::uint8_t& fuse = board.pieces[cell].fuse;
    if (fuse == 1) burned_out = true;
    if (fuse > 0) --fuse;
  }
  return burned_out;
}

void check_dead_board(State& state) {
  if (state.status != Status::playing || has_move(state.board)) return;
  if (!state.design.rules.shuffle || !shuffle(state)) get_stuck(state);
}

Trigger exchange_pieces(State& state, Swap swap) {
  Board& board = state.board;
  if (board.is_empty(swap.from)) std::swap(swap.from, swap.to);
  if (board.is_empty(swap.to)) state.cover("swap with an empty cell");
  std::swap(board.pieces[swap.from], board.pieces[swap.to]);
  if (combine_in_swap(state.design, board.pieces[swap.from], board.pieces[swap.to]))
    return {.swap = swap, .combined = Pair{swap.to, swap.from}};
  for (const Cell cell : {swap.from, swap.to}) {
    if (!is_fired_by_swap(state.design, board.pieces[cell])) continue;
    state.cover("fired by a swap");
    return {.swap = swap, .fired = {cell}};
  }
  return {.swap = swap};
}

Trigger tap(State& state, Cell cell) {
  if (taps_group(state.board, cell)) {
    state.cover("tapped group");
    return {.tapped_group = cell};
  }
  const std::optional<Cell> partner = partner_of_tap(state.board, cell);
  state.cover(partner ? "tap that combines" : "fired by a tap");
  return partner ? Trigger{.combined = Pair{cell, *partner}} : Trigger{.fired = {cell}};
}

void play_turn(State& state, const Trigger& trigger) {
  if (state.moves_left) --*state.moves_left;
  ++state.moves_spent;
  for (auto& cooldowns : state.cooldowns) {
    for (auto& [name, moves] : cooldowns) moves = std::max(0, moves - 1);
  }
  if (!resolve_and_check_goals(state, trigger)) return;
  if (!state.design.conveyors.empty()) {
    advance_conveyors(state);
    if (!resolve_and_check_goals(state, {})) return;
  }
  for (const int index : rows_by_name(state.design)) {
    const Blocker& row = state.design.pieces[index];
    if (row.spreads && !state.turn.names_hit.contains(row.name)) spread(state, index);
  }
  if (run_turn_triggers(state)) {
    resolve_and_check_goals(state, {});
  } else {
    check_goals(state);
  }
  if (state.status != Status::playing) return;
  if (burn_fuses(state.board)) {
    state.cover("fuse");
    end(state, Status::lost, EndReason::fuse);
  } else if (state.moves_left == 0) {
    run_out_of(state, EndReason::moves);
  }
}

bool can_place(const Board& board, Cell cell, Piece piece) {
  if (!board.has(cell) || board.has_permanent_blocker(cell)) return false;
  if (piece.kind == PieceKind::gap || piece.kind == PieceKind::part || piece.digit > 0)
    return false;
  const Blocker* row = board.traits(piece);
  if (row && (row->kind != Tier::piece || row->is_large())) return false;
  return !board.is_fixed_blocker(piece) || !board.is_on_conveyor(cell);
}

void place(State& state, Cell cell, Piece piece) {
  Board& board = state.board;
  for (const Tier tier : {Tier::cover, Tier::piece}) {
    const std::optional<Thing> thing = board.thing_on(tier, cell);
    if (!thing) continue;
    if (board.row_of(*thing).is_large()) state.cover("place over something large");
    board.remove(*thing);
  }
  board.pieces[cell] = piece;
  board.locks[cell] = 0;
  color_random_gems(state, false);
}

bool is_allowed(const State& state, const Move& move) {
  const Board& board = state.board;
  const bool reopens = move.kind == MoveKind::add_moves && state.reason == EndReason::moves;
  if (state.status != Status::playing && !reopens) return false;
  switch (move.kind) {
    case MoveKind::swap:
      return std::ranges::count(legal_swaps(board), Swap{std::min(move.cell, move.to),
                                                         std::max(move.cell, move.to)}) > 0;
    case MoveKind::free_swap:
      return !state.design.rules.groups && board.is_loose(move.cell) && board.is_loose(move.to) &&
             contains(board.beside(move.cell), move.to);
    case MoveKind::tap: return contains(legal_taps(board), move.cell);
    case MoveKind::use:
      return board.has(move.cell) && move.booster >= 0 &&
             move.booster < std::ssize(state.design.boosters);
    case MoveKind::hammer: return board.has(move.cell);
    case MoveKind::place: return can_place(board, move.cell, move.piece);
    case MoveKind::add_moves:
      return state.moves_left && move.count >= 1 && move.count <= max_added_moves &&
             *state.moves_left + move.count <= max_moves;
    default: return true;
  }
}

}  // namespace

State new_game(const LevelDesign& design, std::uint64_t seed) {
  State state(design, seed);
  choose_digit_colors(state);
  for (const Cell cell : state.board.cells)
    state.board.pieces[cell] = without_digit(state, state.board.pieces[cell]);
  Cells random_gems = state.board.cells;
  std::erase_if(random_gems,
                [&](Cell cell) { return state.board.pieces[cell].color != Color::random; });
  if (!random_gems.empty()) deal(state, random_gems);
  state.turn.quiet = true;
  if (!resolve(state, {})) get_stuck(state);
  check_dead_board(state);
  return state;
}

bool play(State& state, const Move& move) {
  state.turn = {};
  if (!is_allowed(state, move)) {
    state.cover("refused move");
    return false;
  }
  switch (move.kind) {
    case MoveKind::swap: play_turn(state, exchange_pieces(state, {move.cell, move.to})); break;
    case MoveKind::tap: play_turn(state, tap(state, move.cell)); break;
    case MoveKind::use:
      state.cover("own booster");
      resolve_and_check_goals(
          state, {.booster = UsedBooster{move.cell, &state.design.boosters[move.booster]}});
      break;
    case MoveKind::hammer:
      state.cover("hammer");
      resolve_and_check_goals(state, {.booster = UsedBooster{move.cell}});
      break;
    case MoveKind::free_swap:
      state.cover("switch");
      resolve_and_check_goals(state, exchange_pieces(state, {move.cell, move.to}));
      break;
    case MoveKind::place:
      state.cover("place");
      place(state, move.cell, move.piece);
      resolve_and_check_goals(state, {});
      break;
    case MoveKind::shuffle:
      state.cover("shuffle booster");
      shuffle(state);
      resolve_and_check_goals(state, {});
      break;
    case MoveKind::add_moves:
      state.cover(state.status == Status::playing ? "added moves" : "reopened game");
      *state.moves_left += move.count;
      state.status = Status::playing;
      state.reason = EndReason::none;
      break;
    case MoveKind::timeout:
      state.cover("timeout");
      run_out_of(state, EndReason::time);
      break;
  }
  check_dead_board(state);
  return true;
}

bool might_close_circle(const State& state, const Move& move) {
  const Blocker* row = state.board.traits(move.piece);
  return move.kind == MoveKind::place && row && (!row->loose || has_triggers(*row)) &&
         state.lanes.could_circle();
}

std::vector<Swap> legal_swaps(const State& state) {
  return state.status == Status::playing ? legal_swaps(state.board) : std::vector<Swap>{};
}

Cells legal_taps(const State& state) {
  return state.status == Status::playing ? legal_taps(state.board) : Cells{};
}

std::vector<Cells> tap_groups(const State& state) {
  std::set<Cells> groups;
  for (const Cell cell : legal_taps(state)) {
    if (taps_group(state.board, cell)) groups.insert(joined_gems(state.board, cell));
  }
  return {groups.begin(), groups.end()};
}

int stars(const State& state) {
  if (state.status == Status::lost) return 0;
  if (state.status == Status::stuck && !state.design.goals.empty()) return 0;
  int reached = 0;
  if (state.design.stars) {
    for (const std::int64_t score : *state.design.stars) reached += state.score >= score ? 1 : 0;
  }
  return state.status == Status::won ? std::max(reached, 1) : reached;
}

}  // namespace tercet::model
