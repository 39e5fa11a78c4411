// The cells of each area, from any origin, worked out when the level loads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "rules/board/bits.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine {

template <int Words>
class AreaMasks {
 public:
  using Cells = Bits<Words>;

  explicit AreaMasks(const std::vector<Area>& areas) {
    constexpr int whole = 2 * max_side;
    for (const Area& area : areas) {
      starts_.push_back(static_cast<int>(boxes_.size()));
      if (area.rows > 0) add_box(whole, area.rows);
      if (area.columns > 0) add_box(area.columns, whole);
      if (area.box > 0) add_box(area.box, area.box);
      stencil_of_.push_back(area.offsets.empty() ? -1 : static_cast<int>(stencils_.size()));
      if (!area.offsets.empty()) add_stencil(area.offsets);
    }
    starts_.push_back(static_cast<int>(boxes_.size()));
  }

  // It includes gaps, and cells past the level's edge.
  TERCET_INLINE Cells around(int area, Slot origin) const {
    const Cell cell = Cells::cell_of(origin);
    Cells cells = stencil_of_[area] < 0 ? Cells{} : stencils_[stencil_of_[area]][origin];
    for (int i = starts_[area]; i < starts_[area + 1]; ++i)
      cells |= boxes_[i].columns[cell.column] & Cells::each_word(boxes_[i].rows[cell.row]);
    return cells;
  }

 private:
  // For each column and each row of the origin, the whole columns and rows that cross in the box.
  struct Box {
    std::array<Cells, Cells::columns> columns{};
    std::array<Word, Cells::rows> rows{};
  };

  using Stencil = std::array<Cells, Cells::slots>;  // By origin.

  void add_box(int width, int height) {
    Box& box = boxes_.emplace_back();
    for (int origin = 0; origin < Cells::columns; ++origin)
      for (int column = 0; column < Cells::columns; ++column)
        if (std::abs(column - origin) <= width / 2)
          box.columns[origin] |= Cells::column_of(Cells::slot_of({column, 0}));
    for (int origin = 0; origin < Cells::rows; ++origin)
      for (int row = 0; row < Cells::rows; ++row)
        if (std::abs(row - origin) <= height / 2)
          box.rows[origin] |= Cells::bottom_row << Cells::slot_of({0, row});
  }

  void add_stencil(const std::vector<Cell>& offsets) {
    Stencil& stencil = stencils_.emplace_back();
    for (const auto [right, down] : offsets)
      for (int column = std::max(-right, 0); column < Cells::columns - std::max(right, 0); ++column)
        for (int row = std::max(-down, 0); row < Cells::rows - std::max(down, 0); ++row)
          stencil[Cells::slot_of({column, row})] |= Cells::of(Cell{column + right, row + down});
  }

  std::vector<Box> boxes_;
  std::vector<int> starts_;  // Of each area's boxes.
  std::vector<Stencil> stencils_;
  std::vector<int> stencil_of_;  // For each area, or -1.
};

}  // namespace tercet::engine
