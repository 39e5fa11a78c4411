// Where pieces go: the graph that flow, gaps, portals and fences make of a board.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::engine {

// Cells, by `LevelDesign::index`.
using CellFlags = std::bitset<std::size_t{max_side} * max_side>;

// Needs a design whose sizes, rows of `pieces` and listed cells are in range.
class Lanes {
 public:
  explicit Lanes(const LevelDesign& design);

  Direction flow(Cell cell) const { return at(cell).flow; }
  // The cell that a piece falls into from here.
  std::optional<Cell> next(Cell cell) const { return at(cell).next; }
  bool is_portal(Cell cell) const { return at(cell).portal; }
  // The cells that lead into this one, in reading order.
  const std::vector<Cell>& feeders(Cell cell) const { return at(cell).feeders; }
  // The cell's entry in `LevelDesign::spawners`; 0 in a level that lists none.
  std::optional<int> spawner(Cell cell) const { return at(cell).spawner; }
  bool is_exit(Cell cell) const { return at(cell).exit; }
  // Whether a fence stands between the two, which must be inside the rectangle.
  bool are_parted(Cell one, Cell other) const;
  // A fence crosses the lane somewhere upstream.
  bool is_behind_fence(Cell cell) const { return at(cell).behind_fence; }
  // Every cell, nearest its lane's end first. Cells that lead into a circle are missing.
  const std::vector<Cell>& fall_order() const { return fall_order_; }
  // The cells, up to two, that lie diagonally forward and that no fence shuts off.
  struct Diagonals {
    std::array<Cell, 2> cells{};
    int size = 0;
    const Cell* begin() const { return cells.data(); }
    const Cell* end() const { return cells.data() + size; }
  };
  Diagonals diagonals(Cell cell) const;

  // The cells that are cut off while the cells of `fixed` hold something fixed.
  CellFlags cut_off(const CellFlags& fixed) const;
  // A cell from which falls and slides could carry a piece back to it. `fixed` is every cell that
  // may ever hold something fixed, and `permanent` those that always will.
  std::optional<Cell> find_circle(const CellFlags& fixed, const CellFlags& permanent) const;

  // Those two sets, as the level starts.
  const CellFlags& ever_fixed() const { return ever_fixed_; }
  const CellFlags& permanent() const { return permanent_; }

 private:
  struct Node {
    bool exists = false;
    bool portal = false;
    bool exit = false;
    bool fence_right = false;
    bool fence_below = false;
    bool behind_fence = false;
    Direction flow = Direction::down;
    std::optional<Cell> next;
    std::optional<int> spawner;
    std::vector<Cell> feeders;
  };

  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.row * width_) + cell.column);
  }
  bool inside(Cell cell) const {
    return cell.column >= 0 && cell.column < width_ && cell.row >= 0 && cell.row < height_;
  }
  const Node& at(Cell cell) const { return nodes_[index(cell)]; }
  Node& at(Cell cell) { return nodes_[index(cell)]; }

  void link(const LevelDesign& design);
  void order();
  void find_fixed(const LevelDesign& design);
  void place_spawners(const LevelDesign& design);
  void place_exits(const LevelDesign& design);

  int width_;
  int height_;
  bool refill_;
  std::vector<Node> nodes_;
  std::vector<Cell> cells_;  // Without gaps, in reading order.
  std::vector<Cell> fall_order_;
  CellFlags ever_fixed_;
  CellFlags permanent_;
};

}  // namespace tercet::engine
