// A value for each cell of the largest board.
#pragma once

#include <array>
#include <cstddef>

#include "tercet/piece.hpp"

namespace tercet::engine {

template <class Value>
class CellMap {
 public:
  Value& operator[](Cell cell) { return values_[index(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index(cell)]; }

 private:
  static int index(Cell cell) { return (cell.row * max_side) + cell.column; }

  std::array<Value, std::size_t{max_side} * max_side> values_{};
};

}  // namespace tercet::engine
