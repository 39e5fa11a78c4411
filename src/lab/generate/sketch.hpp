// A design while it is being drawn, and the geometry that keeps it symmetric.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>
#include <vector>

#include "rules/board/random.hpp"
#include "tercet/level.hpp"

namespace tercet::drawing {

// A set of cells, by `LevelDesign::index`.
using Mask = std::bitset<std::size_t{max_side} * max_side>;

// Never roll twice in one expression: compilers differ on which roll comes first.
class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t purpose)
      : random_(engine::mix(seed) + engine::mix(purpose), engine::Stream::chance) {}

  int between(int low, int high) { return low + random_.below(high - low + 1); }
  bool one_in(int count) { return random_.below(count) == 0; }
  template <class Range>
  auto pick(const Range& values) {
    return std::data(values)[random_.below(static_cast<int>(std::size(values)))];
  }
  int pick(std::initializer_list<int> values) { return pick<std::initializer_list<int>>(values); }
  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (int count = static_cast<int>(values.size()); count > 1; --count)
      std::swap(values[count - 1], values[random_.below(count)]);
  }

 private:
  engine::Random random_;
};

// Where a cell is, as distances in cells. None tells left from right, so whatever is drawn from
// them is symmetric.
struct Spot {
  int side = 0;     // From the nearer of the left and right edges.
  int axis = 0;     // From the middle column, or the nearer of two.
  int top = 0;      // From the top edge.
  int bottom = 0;   // From the bottom edge.
  int end = 0;      // From the nearer of those two.
  int equator = 0;  // From the middle row, or the nearer of two.
  int third = 0;    // A third of the shorter side, and at least 2: the scale of every shape.
};

struct Sketch {
  LevelDesign design;
  Dice dice;
  Mask board{};  // The cells that are not gaps.
  Mask taken{};  // Those that have a piece of their own, a lock or a conveyor.
  Mask theme{};  // The first motif, which later layers cover, fence or crown.
  // By predefined blocker, the row of `pieces` that takes its part.
  std::array<int, blockers::predefined> cast{blockers::wall, blockers::crate, blockers::moss,
                                             blockers::rock, blockers::acorn};

  bool has(Cell cell) const { return design.contains(cell) && board[design.index(cell)]; }
  Cell mirror(Cell cell) const { return {design.width - 1 - cell.column, cell.row}; }
  Spot spot(Cell cell) const;
  Direction flow(Cell cell) const;
  // What takes the part of a predefined blocker, as near to that many layers as it may be.
  Piece blocker(int part, int layers = 1) const;
  std::vector<Cell> cells_of(const Mask& mask) const;

  // The cells of the rectangle whose spot passes the test.
  template <class Test>
  Mask where(const Test& test) const {
    Mask mask;
    for (const Cell cell : design.cells()) mask[design.index(cell)] = test(spot(cell));
    return mask;
  }
  // The cells of the rectangle that are one step from a cell of `mask`.
  Mask shifted(const Mask& mask, Direction direction) const;
  // The cells of `mask` whose four neighbors are in it too.
  Mask inside(const Mask& mask) const;
  // The cells of the board that touch `mask` from outside.
  Mask around(const Mask& mask) const;
  // Where each lane starts, if portals are left out of account.
  Mask sources() const;

  void put(const Mask& mask, Piece piece);
  void cut(const Mask& mask);
};

}  // namespace tercet::drawing
