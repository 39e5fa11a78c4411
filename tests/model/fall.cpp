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
  return !design.portals.empty() ||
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
    const auto is_counted = [&](Cell cell) {
      return board.is_of_kind(board.pieces[cell], cap.subject);
    };
    return board.is_of_kind(piece, cap.subject) &&
           std::ranges::count_if(board.cells, is_counted) >= cap.count;
  });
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
    } else if (weight > 0 && !must_wait(piece)) {
      pieces.push_back(piece);
      weights.push_back(weight);
    }
  }
  if (pieces.empty()) return random_gem;
  state.cover("spawn by weight");
  return pieces[state.chance.pick_by_weight(weights)];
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
    if (!state.lanes.is_exit[cell] || board.locks[cell] > 0) continue;
    if (!board.leaves_by_exit(board.pieces[cell])) continue;
    if (!state.turn.quiet) {
      state.score += exit_points;
      state.count({Subject::Kind::blocker, board.pieces[cell].blocker});
      state.cover("exit");
    }
    board.pieces[cell] = {};
    any = true;
  }
  return any;
}

bool is_cut_off(const State& state, Cell cell) {
  bool has_spawner = state.lanes.spawner[cell] != nullptr;
  for (const Cell source : state.lanes.upstream[cell]) {
    if (state.board.is_fixed(source)) return true;
    if (state.lanes.spawner[source]) has_spawner = true;
  }
  return state.design.rules.refill && !has_spawner;
}

bool slide(State& state) {
  Board& board = state.board;
  for (const Diagonal diagonal : diagonals) {
    Cells sliding;
    for (const Cell cell : board.cells) {
      const Cell target = diagonal.from(cell);
      if (board.is_empty(target) && board.is_loose(cell) &&
          diagonal.is_forward(state.lanes.flow[cell]) && is_cut_off(state, target)) {
        sliding.push_back(cell);
      }
    }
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
