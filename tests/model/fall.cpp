// Falling: straight moves, spawners, exits and slides.
#include <algorithm>
#include <utility>

#include "model/state.hpp"

namespace tercet::model {
namespace {

constexpr int exit_points = 500;

// Whether every cell after `from`, up to `to`, is empty. `from` is `to` or upstream of it.
bool is_way_clear(const State& state, Cell from, Cell to) {
  while (from != to) {
    from = *state.lanes.next[from];
    if (!state.board.is_empty(from)) return false;
  }
  return true;
}

bool has_lanes(const LevelDesign& design) {
  return !design.portals.empty() || !design.fences.empty() ||
         std::ranges::count(design.flow, Direction::down) < std::ssize(design.flow);
}

void move_straight(State& state) {
  const int effort_of_piece = has_lanes(state.design) ? 2 : 0;
  Board& board = state.board;
  for (const Cell cell : state.lanes.fall_order) {
    if (!board.is_empty(cell)) continue;
    for (const Cell source : state.lanes.upstream[cell]) {
      if (!board.is_loose(source) || !is_way_clear(state, source, cell)) continue;
      board.pieces[cell] = std::exchange(board.pieces[source], {});
      state.turn.effort += effort_of_piece;
      for (const Portal portal : state.design.portals) {
        if (portal.from == source) state.cover("portal");
      }
      break;
    }
  }
}

bool is_capped(const Board& board, const Spawner& spawner, Piece piece) {
  return std::ranges::any_of(spawner.caps, [&](const Spawner::Cap& cap) {
    if (!board.is_of_kind(piece, cap.subject)) return false;
    int count = 0;
    for (const Cell cell : board.cells) {
      for (const Tier tier : tiers)
        count += board.is_of_kind(board.tokens(tier)[cell], cap.subject);
    }
    return count >= cap.count;
  });
}

std::map<std::string, int>& cooldowns_of(State& state, const Spawner& spawner) {
  return state.cooldowns[&spawner - state.design.spawners->data()];
}

bool is_cooling(State& state, const Spawner& spawner, Piece piece) {
  return std::ranges::any_of(spawner.cooldowns, [&](const Spawner::Cap& cooldown) {
    return state.board.is_of_kind(piece, cooldown.subject) &&
           cooldowns_of(state, spawner)[std::string(state.board.name_of(cooldown.subject))] > 0;
  });
}

void note_as_given(State& state, const Spawner& spawner, Piece piece) {
  state.spend_budget_on(piece);
  for (const auto& [subject, moves] : spawner.cooldowns) {
    if (state.board.is_of_kind(piece, subject))
      cooldowns_of(state, spawner)[std::string(state.board.name_of(subject))] = moves;
  }
}

Piece next_piece_of(State& state, Cell source) {
  const Spawner& spawner = *state.lanes.spawner[source];
  const Piece random_gem = Piece::gem(Color::random);
  if (state.status == Status::won) return random_gem;
  const auto must_wait = [&](Piece piece) {
    return state.board.leaves_by_exit(piece) && state.turn.gave_exiting_piece[source];
  };

  std::size_t& taken = state.taken_from_queue[source];
  if (taken < spawner.queue.size()) {
    const bool waits = must_wait(spawner.queue[taken]);
    state.cover(waits ? "waiting queue" : "queue");
    if (spawner.queue[taken].digit > 0) state.cover("digit in a queue");
    return waits ? random_gem : without_digit(state, spawner.queue[taken++]);
  }

  if (!spawner.weights.empty()) state.count_scans(spawner.caps.size());
  state.turn.effort += 2 * std::ssize(spawner.weights);
  std::vector<Piece> pieces;
  std::vector<int> weights;
  for (const auto& [piece, weight] : spawner.weights) {
    if (is_capped(state.board, spawner, piece)) {
      state.cover(is_own(piece.special) ? "cap on an own special" : "cap");
    } else if (!state.has_budget_for(piece)) {
      state.cover("budget stops a spawner");
    } else if (is_cooling(state, spawner, piece)) {
      state.cover("cooldown");
    } else if (weight > 0 && !must_wait(piece)) {
      pieces.push_back(piece);
      weights.push_back(weight);
    }
  }
  if (pieces.empty()) return random_gem;
  state.cover("spawn by weight");
  const Piece piece = pieces[state.chance.pick_by_weight(weights)];
  note_as_given(state, spawner, piece);
  return piece;
}

std::optional<Cell> nearest_spawner(const State& state, Cell cell) {
  if (state.lanes.spawner[cell]) return cell;
  for (const Cell source : state.lanes.upstream[cell]) {
    if (state.lanes.spawner[source] && state.board.is_empty(source) &&
        is_way_clear(state, source, cell)) {
      return source;
    }
  }
  return std::nullopt;
}

void spawn(State& state) {
  for (const Cell cell : state.lanes.fall_order) {
    if (!state.board.is_empty(cell)) continue;
    const std::optional<Cell> source = nearest_spawner(state, cell);
    if (!source) continue;
    const Piece piece = next_piece_of(state, *source);
    if (state.board.leaves_by_exit(piece)) state.turn.gave_exiting_piece[*source] = true;
    state.board.pieces[cell] = piece;
  }
}

bool leave_by_exits(State& state) {
  Board& board = state.board;
  bool any = false;
  for (const Cell cell : board.cells) {
    if (!state.lanes.is_exit[cell] || board.is_shielded(cell)) continue;
    if (!board.leaves_by_exit(board.pieces[cell])) continue;
    if (!state.turn.quiet) {
      state.score += exit_points;
      for (const Goal::Measure measure : {Goal::Measure::usual, Goal::Measure::pieces})
        state.count_row(*board.traits(board.pieces[cell]), measure, 1);
      state.cover("exit");
    }
    board.pieces[cell] = {};
    any = true;
  }
  return any;
}

bool is_cut_off(const State& state, Cell cell) {
  if (state.lanes.is_behind_fence[cell]) return true;
  bool has_spawner = state.lanes.spawner[cell] != nullptr;
  for (const Cell source : state.lanes.upstream[cell]) {
    if (state.board.is_fixed(source)) return true;
    if (state.lanes.spawner[source]) has_spawner = true;
  }
  return state.design.rules.refill && !has_spawner;
}

bool has_way_round_corner(const Board& board, Cell from, Cell to) {
  return std::ranges::any_of(
      std::array{Cell{from.column, to.row}, Cell{to.column, from.row}},
      [&](Cell corner) { return !board.is_fenced(from, corner) && !board.is_fenced(corner, to); });
}

bool may_slide(State& state, Cell cell, Diagonal diagonal) {
  const Board& board = state.board;
  const Cell target = diagonal.from(cell);
  if (!board.is_empty(target) || !board.is_loose(cell) ||
      !diagonal.is_forward(state.lanes.flow[cell]) || !is_cut_off(state, target))
    return false;
  const bool has_way = has_way_round_corner(board, cell, target);
  if (!has_way) state.cover("fences stop a slide");
  if (has_way && state.lanes.is_behind_fence[target]) state.cover("slide behind a fence");
  return has_way;
}

bool slide(State& state) {
  Board& board = state.board;
  for (const Diagonal diagonal : diagonals) {
    Cells sliding = board.cells;
    std::erase_if(sliding, [&](Cell cell) { return !may_slide(state, cell, diagonal); });
    if (sliding.empty()) continue;
    for (const Cell cell : sliding)
      board.pieces[diagonal.from(cell)] = std::exchange(board.pieces[cell], {});
    state.count_scans(4);
    state.cover(diagonal.down > 0 ? "slide down" : "slide up");
    return true;
  }
  return false;
}

}  // namespace

void fall(State& state) {
  const LevelDesign& design = state.design;
  do {
    if (has_lanes(design)) state.count_scans(8);
    if ((has_lanes(design) || design.spawners) && design.rules.refill) state.count_scans(8);
    move_straight(state);
    if (state.design.rules.refill) spawn(state);
  } while (leave_by_exits(state) || slide(state));
  color_random_gems(state, state.turn.steps >= first_calm_step);
}

}  // namespace tercet::model
