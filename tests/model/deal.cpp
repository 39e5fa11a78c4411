// Coloring gems: refills, the deal and the shuffle.
#include <algorithm>
#include <utility>

#include "model/moves.hpp"
#include "model/state.hpp"

namespace tercet::model {
namespace {

Color color_after(Color color, int places) {
  return static_cast<Color>((static_cast<int>(color) + places) % palette_size);
}

bool level_has(const State& state, Color color) {
  return state.design.colors[static_cast<int>(color)] > 0;
}

void take_color(State& state, Cell cell, bool with_care) {
  const Color drawn = state.colors.next();
  Color& color = state.board.pieces[cell].color;
  for (int places = 0; with_care && places < palette_size; ++places) {
    color = color_after(drawn, places);
    if (!level_has(state, color)) continue;
    state.count_scans(1);
    if (!state.board.is_in_match(cell)) return;
  }
  color = drawn;
}

void remove_colors(Board& board, const Cells& cells) {
  for (const Cell cell : cells) board.pieces[cell].color = Color::random;
}

Cells those_in_matches(const Board& board, Cells cells) {
  std::erase_if(cells, [&](Cell cell) { return !board.is_in_match(cell); });
  return cells;
}

void scatter(State& state, const Cells& cells) {
  remove_colors(state.board, cells);
  color_random_gems(state, false);
  for (int round = 0; round < 40; ++round) {
    const Cells matched = those_in_matches(state.board, cells);
    if (matched.empty()) return;
    remove_colors(state.board, matched);
    color_random_gems(state, round >= 8);
  }
}

bool is_good(const Board& board, const Cells& dealt) {
  return those_in_matches(board, dealt).empty() && has_move(board);
}

// Some may reach off the board; those fit no color.
std::vector<Cells> shapes_covering(const Board& board, Cell cell) {
  const Rules& rules = board.design->rules;
  const auto [column, row] = cell;
  std::vector<Cells> shapes;
  for (int back = rules.match - 1; back >= 0; --back)
    shapes.push_back(stretch({column - back, row}, Direction::right, rules.match));
  for (int back = rules.match - 1; back >= 0; --back)
    shapes.push_back(stretch({column, row - back}, Direction::down, rules.match));
  if (board.squares_match) {
    for (const Cell first : square({column - 1, row - 1})) shapes.push_back(square(first));
  }
  return shapes;
}

// Cells that would allow a swap if they had this color.
struct Candidate {
  Cells cells{};
  Color color = Color::red;
};

std::vector<Candidate> candidates_at(const State& state, Cell target) {
  std::vector<Candidate> candidates;
  if (!state.board.is_loose(target)) return candidates;
  for (const Cell source : state.board.beside(target)) {
    if (!state.board.is_loose(source) || state.board.color(source) == Color::none) continue;
    for (Cells shape : shapes_covering(state.board, target)) {
      if (contains(shape, source) || state.board.crosses_fence(shape)) continue;
      std::ranges::replace(shape, target, source);
      for (int places = 0; places < palette_size; ++places)
        candidates.push_back({shape, color_after(state.board.color(source), places)});
    }
  }
  return candidates;
}

bool suits(const State& state, Cell cell, Color color, const Cells& dealt) {
  if (state.board.color(cell) == Color::none) return false;
  return contains(dealt, cell) ? level_has(state, color) : state.board.color(cell) == color;
}

bool fits(const State& state, const Candidate& candidate, const Cells& dealt) {
  return std::ranges::all_of(candidate.cells,
                             [&](Cell cell) { return suits(state, cell, candidate.color, dealt); });
}

void plant_move(State& state, const Cells& dealt) {
  Board& board = state.board;
  const Grid<Piece> before = board.pieces;
  int sound_candidates = 0;
  for (const Cell target : board.cells) {
    for (const Candidate& candidate : candidates_at(state, target)) {
      const auto is_inside = [&](Cell cell) { return state.design.contains(cell); };
      if (std::ranges::all_of(candidate.cells, is_inside)) state.count_scans(2);
      if (!fits(state, candidate, dealt)) continue;
      remove_colors(board, dealt);
      for (const Cell cell : candidate.cells) board.pieces[cell].color = candidate.color;
      if (those_in_matches(board, dealt).empty()) {
        ++sound_candidates;
        state.count_scans(40);
        Cells rest = dealt;
        std::erase_if(rest, [&](Cell cell) { return contains(candidate.cells, cell); });
        scatter(state, rest);
        if (is_good(board, dealt)) {
          state.cover("planted move");
          return;
        }
      }
      board.pieces = before;
      if (sound_candidates == 64) return;
    }
  }
}

// Up to `match` cells that suit the color and are joined to `first`.
Cells grow_group(const State& state, Cell first, Color color, const Cells& dealt) {
  if (!suits(state, first, color, dealt)) return {};
  Cells taken{first};
  const auto is_taken = [&](Cell cell) { return contains(taken, cell); };
  while (std::ssize(taken) < state.design.rules.match) {
    const auto next = std::ranges::find_if(state.board.cells, [&](Cell cell) {
      return !is_taken(cell) && std::ranges::any_of(state.board.beside(cell), is_taken) &&
             suits(state, cell, color, dealt);
    });
    if (next == state.board.cells.end()) break;
    taken.push_back(*next);
  }
  return taken;
}

void plant_group(State& state, const Cells& dealt) {
  Board& board = state.board;
  for (const Cell first : board.cells) {
    if (!board.is_loose(first) || board.color(first) == Color::none) continue;
    for (int places = 0; places < palette_size; ++places) {
      const Color color = color_after(board.color(first), places);
      const Cells group = grow_group(state, first, color, dealt);
      if (std::ssize(group) < state.design.rules.match) continue;
      for (const Cell cell : group) board.pieces[cell].color = color;
      state.cover("planted group");
      return;
    }
  }
}

bool try_new_order(State& state, const Cells& cells, std::vector<Piece> gems) {
  Board& board = state.board;
  for (const Cell cell : cells) board.pieces[cell] = {};
  const int count = static_cast<int>(cells.size());
  for (int i = 0; i < count; ++i) {
    const int start = state.chance.below(count - i);
    bool placed = false;
    for (int k = 0; k < count - i && !placed; ++k) {
      Piece& gem = gems[i + (start + k) % (count - i)];
      board.pieces[cells[i]] = gem;
      state.count_scans(1);
      placed = !board.is_in_match(cells[i]);
      if (placed) std::swap(gem, gems[i]);
    }
    if (!placed) return false;
  }
  return is_good(board, board.cells);
}

}  // namespace

void choose_digit_colors(State& state) {
  std::vector<Color> left;
  for (int place = 0; place < palette_size; ++place) {
    if (state.design.colors[place] > 0) left.push_back(static_cast<Color>(place));
  }
  for (const int digit : digits_of(state.design)) {
    state.cover("digit");
    state.digit_colors[digit] = state.chance.one_of(left);
    std::erase(left, state.digit_colors[digit]);
  }
}

Piece without_digit(const State& state, Piece piece) {
  if (piece.digit > 0) piece.color = state.digit_colors.at(std::exchange(piece.digit, 0));
  return piece;
}

void color_random_gems(State& state, bool with_care) {
  for (int column = 0; column < state.design.width; ++column) {
    for (int row = state.design.height - 1; row >= 0; --row) {
      const Cell cell{column, row};
      if (state.board.pieces[cell].color == Color::random) take_color(state, cell, with_care);
    }
  }
}

void deal(State& state, const Cells& cells) {
  for (int round = 0; round < 4; ++round) {
    scatter(state, cells);
    if (is_good(state.board, cells)) return;
  }
  if (state.design.rules.groups) {
    plant_group(state, cells);
  } else {
    plant_move(state, cells);
  }
}

bool shuffle(State& state) {
  Board& board = state.board;
  const Grid<Piece> before = board.pieces;
  Cells cells;
  std::vector<Piece> gems;
  for (const Cell cell : board.cells) {
    if (!board.has_free_gem(cell)) continue;
    cells.push_back(cell);
    gems.push_back(board.pieces[cell]);
  }
  if (cells.empty()) return false;

  for (int round = 0; round < 32; ++round) {
    if (try_new_order(state, cells, gems)) {
      state.cover("shuffle by order");
      return true;
    }
  }
  board.pieces = before;
  deal(state, cells);
  const bool worked = is_good(board, board.cells);
  if (!worked) board.pieces = before;
  state.cover(worked ? "shuffle by color" : "failed shuffle");
  return worked;
}

}  // namespace tercet::model
