// Where pieces go, enter and leave: what the model works out from a level once.
#pragma once

#include <optional>

#include "model/board.hpp"

namespace tercet::model {

// A step along both axes.
struct Diagonal {
  int right = 0;
  int down = 0;

  Cell from(Cell cell) const { return {cell.column + right, cell.row + down}; }
  bool is_forward(Direction flow) const;
};

// In the order in which they are tried.
inline constexpr std::array<Diagonal, 4> diagonals{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

struct Lanes {
  // `board` is the grid as written.
  explicit Lanes(const Board& board);

  // Whether a piece could travel in a circle if every slide were allowed.
  bool could_circle() const;

  Grid<Direction> flow{};
  Grid<std::optional<Cell>> next{};
  Grid<Cells> upstream{};        // Nearest first.
  Grid<bool> is_behind_fence{};  // Downstream of one that crosses its lane.
  Cells fall_order{};
  Grid<const Spawner*> spawner{};
  Grid<bool> is_exit{};
};

}  // namespace tercet::model
